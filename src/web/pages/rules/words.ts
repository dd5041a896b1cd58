// What the rules page says, in each language. The rules are their game's, and so are its controls.
import type { KeyHelp } from '../../../core/game.js';
import type { Bilingual } from '../../../core/language.js';

const en = {
	resume: 'Back to the game',
	devices: { touch: 'Touch', mouse: 'Mouse', keyboard: 'Keyboard' },
	everyGame: 'Keys in every game',
	keys: [
		['Arrows', 'move the cursor'],
		['Shift+B, 7', 'go to a cell by its name, here B7'],
		['I', 'hint'],
		['O', 'odds, where the game has them'],
		['U, Y', 'undo, redo'],
		['P', 'pause, where there is a clock'],
		['N, F2', 'new game'],
		['R', 'replay, after the end'],
		['?, Esc', 'open this page, leave it'],
	] as readonly KeyHelp[],
};

const pt: typeof en = {
	resume: 'Voltar à partida',
	devices: { touch: 'Toque', mouse: 'Mouse', keyboard: 'Teclado' },
	everyGame: 'Teclas de todos os jogos',
	keys: [
		['Setas', 'mover o cursor'],
		['Shift+B, 7', 'ir a uma casa pelo nome, no caso B7'],
		['I', 'dica'],
		['O', 'chances, nos jogos que as mostram'],
		['U, Y', 'desfazer, refazer'],
		['P', 'pausar, quando há relógio'],
		['N, F2', 'nova partida'],
		['R', 'rever, depois do fim'],
		['?, Esc', 'abrir esta página, sair dela'],
	],
};

export const words: Bilingual<typeof en> = { en, pt };
