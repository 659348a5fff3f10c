/** A length that Nova and Titan both offer. The index's mapping fixes it. */
export const VECTOR_DIMENSIONS = 1024;
