/** What core needs from the program that it runs in, and how it tells that program of bad input. */
package dev.barbell.core.host;
