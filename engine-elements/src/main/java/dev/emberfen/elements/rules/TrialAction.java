package dev.emberfen.elements.rules;

/** One entry under a test's {@code add}: a buff to offer, or time to let pass. */
public sealed interface TrialAction permits Buff, Wait {}
