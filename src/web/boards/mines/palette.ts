// The colours of the field.
import { computed } from '@preact/signals';
import { isDark } from '../theme.js';

/** A closed cell: the colour of its top, and of the edge under it. */
export type TileColours = readonly [top: string, edge: string];

const LIGHT = {
	open: '#fffdf8',
	pressed: '#cfe3e0',
	ink: '#20242e',
	ruler: '#595e6b',
	accent: '#0a6c74',
	cloth: '#d8352a',
	mine: '#f3d2c9',
	blast: '#e2412f',
	/** The colour of each number, from 1. */
	numbers: ['#1c5fc4', '#1c7a3c', '#c62f28', '#5b35b0', '#96450f', '#0a6c74', '#20242e', '#595e6b'],
	tiles: {
		hidden: ['#8cc7c6', '#63a5a7'] as TileColours,
		flag: ['#fbdf9a', '#d9b45c'] as TileColours,
		target: ['#ffcb47', '#d39a17'] as TileColours,
		found: ['#bfe5b4', '#8cbf84'] as TileColours,
		wrong: ['#f5c4bb', '#d4968b'] as TileColours,
		safe: ['#bfe5b4', '#8cbf84'] as TileColours,
		low: ['#b4d8cd', '#86b4a9'] as TileColours,
		middle: ['#e3dfb8', '#b9b487'] as TileColours,
		high: ['#f2cba6', '#cda073'] as TileColours,
		certain: ['#efaea4', '#c98176'] as TileColours,
	},
};

export type FieldPalette = typeof LIGHT;

const DARK: FieldPalette = {
	open: '#1f2430',
	pressed: '#24434d',
	ink: '#eceef4',
	ruler: '#a5adc0',
	accent: '#5fd0d6',
	cloth: '#ff7a6b',
	mine: '#4d2a2e',
	blast: '#d93a2b',
	numbers: ['#7db4ff', '#6fd693', '#ff8c82', '#c3a6ff', '#ffb870', '#5fd0d6', '#eceef4', '#a5adc0'],
	tiles: {
		hidden: ['#36707c', '#244e58'],
		flag: ['#66532a', '#46381a'],
		target: ['#f3b728', '#b07f10'],
		found: ['#2c6343', '#1d452e'],
		wrong: ['#6e3a3c', '#4c2628'],
		safe: ['#2f7a4c', '#1f5534'],
		low: ['#416c6b', '#2b4b4b'],
		middle: ['#686a47', '#48492f'],
		high: ['#865c3a', '#5d3f26'],
		certain: ['#8f4441', '#642d2b'],
	},
};

/** The colours of the theme in use. */
export const palette = computed(() => (isDark.value ? DARK : LIGHT));
