/**
 * Asks the solver about the position in `stones`, and returns its winner or EMPTY. Without a
 * winner, the host has written `advice`, and may have filled some cells in.
 */
export declare function consult(mover: i32): i32;
