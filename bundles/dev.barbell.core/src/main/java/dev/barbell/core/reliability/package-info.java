/** What the recording, the survey, the campaigns and a model say together of the code that needs guarding. */
package dev.barbell.core.reliability;
