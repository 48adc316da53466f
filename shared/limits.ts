/** Every limit that a user or a program can meet. */
export const LIMITS = {
  minRods: 3,
  maxRods: 10,
  maxDisks: 64,
  /** The longest best solution that can be raced: twelve classic disks. */
  maxRacePar: 4095,
  minTimeLimitMs: 1000,
  maxTimeLimitMs: 24 * 60 * 60 * 1000,
  /** Moves a second of a solver run. */
  minRunSpeed: 0.1,
  maxRunSpeed: 1_000_000,
  /** In characters as a reader counts them, so a family emoji is one. */
  nameLength: 24,
  realNameLength: 80,
  titleLength: 60,
  playersPerRoom: 500,
  roundsPerMatch: 20,
  tasksPerAssignment: 20,
  /** In a class. Among friends a task is played once. */
  triesPerTask: 50,
  maxClosingMs: 3653 * 24 * 60 * 60 * 1000,
  /** Moves, in Find the pattern. */
  maxPrediction: 9999,
  relayDisks: 8,
  relayTeams: 100,
  /** Different answers to the blanks that a projector runs side by side. */
  answersShown: 48,
  /** A room of more than this ends its match on a final. */
  playersWithoutFinal: 8,
  /** With ghosts. */
  botsPerRoom: 8,
  viewersPerRoom: 2000,
  /** Removed players, and pupils who left, that a room remembers. */
  departedPerRoom: 1000,
  /** Rooms in one server's memory at once. Stored rooms are limited only by the disk. */
  liveRooms: 20_000,
  /** Of one seat. */
  movesPerRound: 20_000,
  movesPerMessage: 100,
  /** How many of each member's command keys a room remembers, and so how many commands may await a reply. */
  commandKeys: 32,
  /** Players in one request for logs, and about the most that its answer holds. */
  logsPerRequest: 500,
  logBytesPerAnswer: 64 * 1024,
  /** In a solution that a host brings. It must fit in one message. */
  presentedMoves: 5000,
  messageBytes: 16 * 1024,
  /** What may wait for a client that has stopped reading, beside three of its largest states, before it is cut off. */
  unreadBytes: 4 * 1024 * 1024,
  /** Per connection. The burst holds the longest solution, sent at once after a reconnect. */
  moves: { burst: 5000, perSecond: 50 },
  /** Everything else that one connection sends. */
  commands: { burst: 120, perSecond: 30 },
  /** Refusals cost too, so a connection that keeps earning them is closed. */
  refusals: { burst: 500, perSecond: 20 },
  /** Per address: different codes that it has not lately used, right or wrong. */
  unfamiliarCodes: { burst: 200, perSecond: 1 / 10 },
  /** Per address. */
  newRooms: { burst: 300, perSecond: 1 / 2 },
  /** One text for the checker: bytes of a file, or characters of a string. Twenty disks fit in any wording. */
  checkedBytes: 128 * 1024 * 1024,
  /** Its lines, and also its moves where a line holds several. */
  checkedLines: 5_000_000,
  /** The body of `POST /api/check`. */
  postedCheckBytes: 1024 * 1024,
  /** Per address. A check costs one, and one more for every `bytesEach` of its text. */
  checks: { burst: 1000, perSecond: 20, bytesEach: 32 * 1024 },
  /** What may wait its turn on one server. */
  waitingChecks: { count: 256, bytes: 48 * 1024 * 1024 },
} as const;

/** The steps by which controls go from the least speed of a run to the most. */
export const RUN_SPEEDS: readonly number[] = [
  LIMITS.minRunSpeed,
  0.25,
  0.5,
  1,
  2,
  5,
  10,
  30,
  100,
  1000,
  10_000,
  100_000,
  LIMITS.maxRunSpeed,
];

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
  /** The longest that a connection can be dead before the server notices. */
  silence: 25_000,
  /** Each side gives the other time to read what was sent at this rate, which is 80 kbit/s. */
  slowestBytesPerMs: 10,
  /** How long a dropped host is waited for. */
  hostAbsence: 20_000,
  /** How long a host who is connected but does nothing can keep the others waiting. */
  hostStall: 60_000,
  /** How long a relay waits for a call's holder, and shows a finished tower before the next. */
  relay: { offline: 5000, idle: 30_000, betweenTowers: 4000 },
  /** Once a solver race's rivals have finished: a breath, and then the most that the slow one should take if it can. */
  solverRace: { beforeRise: 1500, alone: 15_000 },
  /** A match's round opens with its card, and then counts down. */
  roundCard: 4000,
  /** How long its racers see their finished board. */
  finishShown: 1400,
  fewestMovesRound: 90_000,
  /** What everyone gets, what a new closest position restores, and the most in all. It comes by `latest` even if few have finished. */
  lastCall: { first: 15_000, restored: 5000, most: 45_000, latest: 120_000 },
  /** A racer who has been offline this long no longer puts off the last call. */
  racerAbsence: 5000,
  /** Between a match's rounds: when all are ready, as a rule, and at most for a review. `notice` follows any change. */
  matchBreak: { ready: 2000, usual: 12_000, review: 60_000, notice: 4000 },
} as const;
