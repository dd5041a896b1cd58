// A score for each set of layouts that the endgame has met, by the set's hash.
// A `Map` would do, but it boxes every key of more than 31 bits, and so took a third of the search's time.

/** The table starts with so many places, and doubles whenever it is half full. */
const FIRST_SIZE = 256;

export class SetScores {
	private hashes = new Float64Array(FIRST_SIZE);
	/** A score is never 0, which marks a free place. */
	private scores = new Int32Array(FIRST_SIZE);
	private count = 0;

	/** A set's score, or 0 if it has none. */
	get(hash: number): number {
		return this.scores[this.placeOf(hash)];
	}

	/** Gives a set its score. */
	set(hash: number, score: number): void {
		const place = this.placeOf(hash);
		if (this.scores[place] === 0) this.count++;
		this.hashes[place] = hash;
		this.scores[place] = score;
		if (2 * this.count > this.scores.length) this.grow();
	}

	/** Where a set is, or else the free place where it would go. */
	private placeOf(hash: number): number {
		const { hashes, scores } = this;
		const mask = scores.length - 1;
		let place = hash & mask;
		while (scores[place] !== 0 && hashes[place] !== hash) place = (place + 1) & mask;
		return place;
	}

	/** Moves everything to a table of twice the size. */
	private grow(): void {
		const { hashes, scores } = this;
		this.hashes = new Float64Array(2 * scores.length);
		this.scores = new Int32Array(2 * scores.length);
		this.count = 0;
		for (let place = 0; place < scores.length; place++) if (scores[place] !== 0) this.set(hashes[place], scores[place]);
	}
}
