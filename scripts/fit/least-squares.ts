// Linear least squares, gathered one observation at a time.
import { range } from '../../src/core/lists.js';

export class LeastSquares {
	/** The normal equations, a row for each weight, with the right-hand side in the last column. */
	private readonly equations: number[][];

	/** Starts with no observation. `ridge` pulls each weight towards 0, so that there is a solution however little was seen. */
	constructor(count: number, ridge: number) {
		this.equations = range(count).map((row) => range(count + 1).map((column) => (row === column ? ridge : 0)));
	}

	/** Observes that some inputs, each times its weight, should add up to a target. */
	add(inputs: readonly number[], target: number): void {
		for (const [row, equation] of this.equations.entries()) {
			for (const [column, value] of [...inputs, target].entries()) equation[column] += inputs[row] * value;
		}
	}

	/** The weights with the least squared error, by Gauss-Jordan elimination. The ridge keeps every pivot positive. */
	solve(): number[] {
		const rows = [...this.equations];
		for (const pivot of range(rows.length)) {
			const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
			for (const [at, row] of rows.entries())
				rows[at] = at === pivot ? unit : row.map((value, column) => value - row[pivot] * unit[column]);
		}
		return rows.map((row) => row[rows.length]);
	}
}
