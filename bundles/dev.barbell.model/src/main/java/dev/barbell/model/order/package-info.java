/** Puts tests in order, and says why each stands where it does. */
package dev.barbell.model.order;
