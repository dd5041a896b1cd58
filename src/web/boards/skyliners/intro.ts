// The picture of Skyliners, and how it is played in the browser.
import type { GameIntro } from '../board.js';
import { SkylinersPicture } from './picture.js';

const controls: GameIntro['controls'] = {
	en: {
		touch: [
			['Tap a piece', 'choose it; each turn starts with the floor'],
			['Tap a cell', 'see what the piece would do to the four scores'],
			['Tap it again', 'place the piece'],
			['Drag the city', 'turn it; a tap on a score goes to that side'],
		],
		mouse: [
			['Click a piece', 'choose it; each turn starts with the floor'],
			['Point at a cell', 'see what the piece would do to the four scores'],
			['Click a cell', 'place the piece'],
			['Drag the city', 'turn it; a click on a score goes to that side'],
		],
		keyboard: [
			['1, 2, 3', 'choose a floor, a roof or a park'],
			['Space, Enter', 'place the piece'],
			['V', 'see the city from the next side'],
			['T', 'drop to eye level, or rise again'],
			['Esc', 'skip the final count'],
		],
	},
	pt: {
		touch: [
			['Tocar em uma peça', 'escolher; cada vez começa com o andar'],
			['Tocar em uma casa', 'ver o efeito da peça nos quatro placares'],
			['Tocar de novo', 'colocar a peça'],
			['Arrastar a cidade', 'girar; um toque em um placar leva àquele lado'],
		],
		mouse: [
			['Clicar em uma peça', 'escolher; cada vez começa com o andar'],
			['Apontar uma casa', 'ver o efeito da peça nos quatro placares'],
			['Clicar em uma casa', 'colocar a peça'],
			['Arrastar a cidade', 'girar; um clique em um placar leva àquele lado'],
		],
		keyboard: [
			['1, 2, 3', 'escolher andar, telhado ou parque'],
			['Espaço, Enter', 'colocar a peça'],
			['V', 'ver a cidade do próximo lado'],
			['T', 'descer à altura dos olhos, ou subir de novo'],
			['Esc', 'pular a contagem final'],
		],
	},
};

export const intro: GameIntro = { Picture: SkylinersPicture, focus: 50, controls };
