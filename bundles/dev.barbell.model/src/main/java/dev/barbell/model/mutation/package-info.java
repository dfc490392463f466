/** Which tests kill which mutants. */
package dev.barbell.model.mutation;
