/** Which methods and variables most need guarding: their metrics, the critical path, and what injected faults do. */
package dev.barbell.model.reliability;
