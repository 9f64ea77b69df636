/**
 * Hypothyroid and normal patients in four bands of the hormone T4, lowest first. From Thomas Tape,
 * Interpreting Diagnostic Tests, University of Nebraska Medical Center.
 */
export const T4_COUNTS = [
  { positive: 18, negative: 1 },
  { positive: 7, negative: 17 },
  { positive: 4, negative: 36 },
  { positive: 3, negative: 39 },
];
