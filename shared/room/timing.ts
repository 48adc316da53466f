/** The room's rules of time, in milliseconds. */
export const TIMING = {
  countdown: 3000,
  /** A move may claim to have been made this long before it arrived, and ranks settle this much later. */
  lagAllowance: 300,
  /** A client's idea of the start may be this much early. */
  clockTolerance: 100,
  minMoveGap: 20,
  /** After the server's own outage, how long players have to bring the moves that they made meanwhile. */
  outageGrace: 15_000,
  /** How long a racer who has just come back from one needs to send them. */
  resend: 1500,
  /** How long a dropped host is waited for. */
  hostAbsence: 20_000,
  /** How long a host who is connected but does nothing can keep the others waiting. */
  hostStall: 60_000,
} as const;
