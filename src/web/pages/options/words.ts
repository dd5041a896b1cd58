// What the options page says, in each language. The options' own names and help are their game's.
import type { Game } from '../../../core/game.js';
import type { Bilingual, Language } from '../../../core/language.js';
import type { Refusal } from '../../../core/result.js';
import { explainChoice } from '../../bad-choice.js';

const en = {
	players: 'Who plays',
	playersHelp: 'Easy, Normal and Hard are the computer. A person’s scores are kept under their name.',
	more: 'More options',
	changed: (labels: readonly string[]): string => `Changed: ${labels.join(', ')}`,
	seed: 'Seed',
	seedHelp: 'the same number always gives the same game, which counts as practice',
	random: 'Random',
	off: 'No limit',
	less: (label: string): string => `${label}: less`,
	greater: (label: string): string => `${label}: more`,
	paste: 'Paste an ID',
	openFile: 'Open a file',
	remove: 'Remove',
	badAddress: 'The options in this address were not used.',
	badNumber: (min?: number, max?: number): string => `Use a whole number from ${min} to ${max}.`,
};

const pt: typeof en = {
	players: 'Quem joga',
	playersHelp: 'Fácil, Normal e Difícil são o computador. O placar de cada pessoa fica guardado pelo nome.',
	more: 'Mais opções',
	changed: (labels) => `Você mudou: ${labels.join(', ')}`,
	seed: 'Semente',
	seedHelp: 'o mesmo número sempre dá a mesma partida, que conta como treino',
	random: 'Ao acaso',
	off: 'Sem limite',
	less: (label) => `${label}: diminuir`,
	greater: (label) => `${label}: aumentar`,
	paste: 'Cole um ID',
	openFile: 'Abrir arquivo',
	remove: 'Remover',
	badAddress: 'As opções deste endereço não foram usadas.',
	badNumber: (min, max) => `Use um número inteiro de ${min} a ${max}.`,
};

export const words: Bilingual<typeof en> = { en, pt };

/** A refusal in words, with each option called by its label rather than by its flag. */
export function refusalText(refusal: Refusal, language: Language, game: Game): string {
	const { options } = game.words[language];
	return explainChoice(refusal, language, game).replace(/--([a-z-]+)/g, (flag, name) =>
		Object.hasOwn(options, name) ? `“${options[name].label}”` : flag,
	);
}

/** A refusal as it is shown under the field at fault, which needs no naming there. */
export function faultText(refusal: Refusal, language: Language, game: Game): string {
	if (refusal.code !== 'bad-number') return refusalText(refusal, language, game);
	const range = words[language].badNumber(refusal.count, refusal.limit);
	return refusal.cause ? `${range} ${refusalText(refusal.cause, language, game)}` : range;
}
