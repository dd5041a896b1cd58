// What a player has set on one game, besides its moves: a pause, a tool, a zoom, an arranged fleet. It outlasts the screen.

export interface GameMemory {
	/** What was last kept under a name. A store may have been damaged, so it can be anything. */
	get(name: string): unknown;
	/** Keeps some plain JSON under a name or, with undefined, forgets it. */
	set(name: string, value: unknown): void;
}
