/** Ri-TCP's information-flow network, its three risk factors and its barbells. See docs/risk.md. */
package dev.barbell.model.risk;
