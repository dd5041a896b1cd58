// A student's first player: what every language's has in common.
import type { Game } from '../../core/game.js';
import type { Bilingual, Language } from '../../core/language.js';
import type { Starter, StarterLanguage } from '../../core/league.js';
import { wrap } from '../../core/text.js';
import { SKELETONS, type StarterNotes } from './skeletons.js';

/** The columns that a comment's text keeps within. */
const COMMENT_WIDTH = 88;

/** The comments that are the same in every game. */
const NOTES: Bilingual<(game: Game, own: Starter['notes']['en']) => StarterNotes> = {
	en: ({ id, words }, own) => ({
		...own,
		about: `A player of ${words.en.title} for Recreio. At each turn it reads the state, gives every legal move a score, and answers with the best.\nTry it from this folder:  recreio ${id} check .`,
		score: `${own.score} Rows and columns count from 0.\nMAKE THIS CLEVERER. Ideas: ${own.ideas}`,
		at: 'What is in a cell; a space outside the grid.',
		height: 'The height of the building on a cell; 0 if it has none.',
		cell: 'Scores a move by the cell that it ends with: "B7" is row 1, column 6.',
		main: 'A state starts with TURN and ends with the legal moves; END follows the last. A line starts with a name, and a list has its length after its name.',
		answer: 'Print one move and nothing else, and flush. To debug, write to standard error.',
		skip: 'Skips what is left of the line.',
	}),
	pt: ({ id, words }, own) => ({
		...own,
		about: `Um jogador de ${words.pt.title} para o Recreio. A cada vez, ele lê o estado, dá uma nota a cada jogada válida e responde com a melhor.\nTeste de dentro desta pasta:  recreio ${id} check .`,
		score: `${own.score} Linhas e colunas contam a partir de 0.\nMELHORE ESTA FUNÇÃO. Ideias: ${own.ideas}`,
		at: 'O que há numa casa; fora do tabuleiro, um espaço.',
		height: 'A altura do prédio de uma casa; 0 se não houver.',
		cell: 'Dá a nota de uma jogada pela casa com que ela termina: "B7" é linha 1, coluna 6.',
		main: 'Um estado começa com TURN e termina com as jogadas válidas; depois do último vem END. Cada linha começa com um nome, e uma lista traz o tamanho depois do nome.',
		answer: 'Imprima uma jogada e mais nada, e faça o flush. Para depurar, use a saída de erro.',
		skip: 'Pula o resto da linha.',
	}),
};

/** The name and the text of a starter's one file. */
export function starterFile(
	game: Game,
	starter: Starter,
	code: StarterLanguage,
	language: Language,
): { name: string; text: string } {
	const { file, comment, text } = SKELETONS[code];
	const notes = NOTES[language](game, starter.notes[language]);
	const commentLines = (note: string): string[] =>
		note.split('\n').flatMap((line) => wrap(line, COMMENT_WIDTH).map((part) => `${comment} ${part}`));
	// A line that is only `@name` stands for that comment or for the body of `score`, at that indentation.
	const filled = text(starter).replace(/^(\t*)@(\w+)$/gm, (_, tabs, name: keyof StarterNotes | 'body') =>
		(name === 'body' ? starter.score[code] : commentLines(notes[name])).map((line) => tabs + line).join('\n'),
	);
	// A beginner's editor indents with spaces, and Python refuses a mixture.
	return { name: file, text: filled.replaceAll('\t', '    ') };
}
