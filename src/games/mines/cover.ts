// What a list of games says of Caça-Minas. It is apart from the other words, so that the menu opens without them.
import type { CoverWords } from '../../core/game.js';

export const cover: CoverWords = {
	en: { title: 'Minesweeper', blurb: 'Find every mine, and set none off.' },
	pt: { title: 'Caça-Minas', blurb: 'Encontre todas as minas, sem pisar em nenhuma.' },
};
