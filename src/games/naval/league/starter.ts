// A student's first player of Batalha Naval, which fires beside its hits.
import type { Starter } from '../../../core/league.js';

/** The test for a hit beside the cell, which reads the same in C, Java and JavaScript but for its equals sign. */
function besideHit(equals: string): string[] {
	return [
		`if (at(row - 1, column) ${equals} '*' || at(row + 1, column) ${equals} '*') return 1;`,
		`if (at(row, column - 1) ${equals} '*' || at(row, column + 1) ${equals} '*') return 1;`,
		'return 0;',
	];
}

export const starter: Starter = {
	grid: 'enemySea',
	word: 'status',
	shortcut: { when: 'placing', answer: 'auto' },
	notes: {
		en: {
			grid: 'The enemy\'s sea: "." is not shot yet, "-" a miss, "*" a hit, and a digit a sunk ship of that size.',
			word: 'First "placing", when the answer "auto" lays your ships at random; then "playing".',
			score: 'A move is a cell to fire at, such as "B7". One beside a hit is better than any other.',
			ideas: 'follow two hits in a line; no ship of two cells can hide between the black squares of a chessboard.',
		},
		pt: {
			grid: 'O mar inimigo: "." ainda não levou tiro, "-" é água, "*" é acerto, e um algarismo é um navio afundado desse tamanho.',
			word: 'Primeiro "placing", quando a resposta "auto" sorteia a sua frota; depois "playing".',
			score: 'A jogada é uma casa para atirar, como "B7". Uma casa ao lado de um acerto é melhor que as outras.',
			ideas: 'siga a linha de dois acertos; nenhum navio de duas casas se esconde entre as casas pretas de um tabuleiro de xadrez.',
		},
	},
	score: {
		c: besideHit('=='),
		java: besideHit('=='),
		python: [
			'beside = [at(row - 1, column), at(row + 1, column), at(row, column - 1), at(row, column + 1)]',
			'return 1 if "*" in beside else 0',
		],
		javascript: besideHit('==='),
	},
};
