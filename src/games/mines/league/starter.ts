// A student's first player of Caça-Minas, which keeps away from the numbers.
import type { Starter } from '../../../core/league.js';

export const starter: Starter = {
	grid: 'board',
	word: 'status',
	notes: {
		en: {
			grid: 'The field: "." is a hidden cell, and a digit counts the mines around an open one.',
			word: 'Always "playing" at a turn. The game is won by opening every safe cell.',
			score: 'A move is a hidden cell to open, such as "B7". The larger the numbers around it, the worse.',
			ideas: 'a number with exactly that many hidden neighbours has a mine on each; a number whose mines are all known has safe cells on its other sides.',
		},
		pt: {
			grid: 'O campo: "." é uma casa fechada, e um algarismo conta as minas em volta de uma casa aberta.',
			word: 'É sempre "playing" na sua vez. Vence quem abre todas as casas seguras.',
			score: 'A jogada é uma casa fechada para abrir, como "B7". Quanto maiores os números em volta dela, pior.',
			ideas: 'se um número tem exatamente essa quantidade de vizinhas fechadas, todas são minas; se as minas de um número já são conhecidas, as outras vizinhas são seguras.',
		},
	},
	score: {
		c: [
			'int danger = 0;',
			'for (int r = row - 1; r <= row + 1; r++)',
			'\tfor (int c = column - 1; c <= column + 1; c++)',
			"\t\tif (isdigit(at(r, c))) danger += at(r, c) - '0';",
			'return -danger;',
		],
		java: [
			'int danger = 0;',
			'for (int r = row - 1; r <= row + 1; r++)',
			'\tfor (int c = column - 1; c <= column + 1; c++)',
			"\t\tif (Character.isDigit(at(r, c))) danger += at(r, c) - '0';",
			'return -danger;',
		],
		python: [
			'around = [at(r, c) for r in range(row - 1, row + 2) for c in range(column - 1, column + 2)]',
			'return -sum(int(cell) for cell in around if cell.isdigit())',
		],
		javascript: [
			'let danger = 0;',
			'for (let r = row - 1; r <= row + 1; r++)',
			'\tfor (let c = column - 1; c <= column + 1; c++) danger += Number(at(r, c)) || 0;',
			'return -danger;',
		],
	},
};
