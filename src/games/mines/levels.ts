// The usual fields of Caça-Minas, and their countdowns.
import type { FieldShape } from './field.js';

export const FIELD_LEVELS = {
	beginner: { width: 9, height: 9, mines: 10 },
	intermediate: { width: 16, height: 16, mines: 40 },
	expert: { width: 30, height: 16, mines: 99 },
	max: { width: 40, height: 20, mines: 100 },
} satisfies Record<string, FieldShape>;

export type FieldLevel = keyof typeof FIELD_LEVELS;

/** What a field's shape is made of. */
export const MEASURES = ['width', 'height', 'mines'] as const;

/** The countdown that a field gets unless `--time` says otherwise. */
export function usualTime({ width, height, mines }: FieldShape): number {
	return Math.max(30, width * height + 5 * mines);
}

/** The level that has this shape, if any. */
export function fieldLevelOf(shape: FieldShape): FieldLevel | undefined {
	return (Object.keys(FIELD_LEVELS) as FieldLevel[]).find((name) =>
		MEASURES.every((measure) => FIELD_LEVELS[name][measure] === shape[measure]),
	);
}
