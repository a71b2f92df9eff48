/** Reports work done, and asks whether to go on. */
export declare function spend(effort: i32): bool;
