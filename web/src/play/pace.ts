/** The steps of the opponent's pace, in pieces a second. They are the terminal's. */
const PACES = [0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4, 6, 10];

export const USUAL_PACE = 0.5;

/** For a slider: its step is small enough to land on each of the steps. */
export const PACE_LIMITS: [number, number, number] = [Math.min(...PACES), Math.max(...PACES), 0.05];

export const faster = (pace: number): number => PACES.find((step) => step > pace) ?? pace;

export const slower = (pace: number): number => PACES.findLast((step) => step < pace) ?? pace;
