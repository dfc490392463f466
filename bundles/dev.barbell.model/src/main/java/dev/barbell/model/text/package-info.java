/** Numbers as people read them. */
package dev.barbell.model.text;
