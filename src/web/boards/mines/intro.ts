// The picture of Caça-Minas, and how it is played in the browser.
import type { GameIntro } from '../board.js';
import { MinesPicture } from './picture.js';

const controls: GameIntro['controls'] = {
	en: {
		touch: [
			['Tap', 'dig or flag, as the switch says'],
			['Long press', 'do the other one'],
			['Tap a number', 'with its flags in place, dig all round it'],
			['Drag, pinch', 'move and zoom the field; this never digs'],
		],
		mouse: [
			['Click', 'dig; on a number with its flags, dig all round it'],
			['Right click', 'put a flag on, or take it off'],
			['Middle click', 'only dig round a number; so do both buttons'],
			['Drag, wheel', 'move a large field; Ctrl and the wheel zoom'],
		],
		keyboard: [
			['Space, Enter', 'dig; on a number with its flags, dig all round it'],
			['X, F', 'put a flag on, or take it off'],
			['+, −', 'zoom in, zoom out'],
		],
	},
	pt: {
		touch: [
			['Tocar', 'abrir ou marcar, conforme o seletor'],
			['Toque longo', 'fazer a outra ação'],
			['Tocar em um número', 'com as bandeiras no lugar, abrir tudo em volta'],
			['Arrastar, pinçar', 'mover e ampliar o campo, sem abrir nada'],
		],
		mouse: [
			['Clique', 'abrir; em um número com suas bandeiras, abrir tudo em volta'],
			['Botão direito', 'pôr ou tirar uma bandeira'],
			['Botão do meio', 'só abrir em volta de um número; vale também com os dois botões'],
			['Arrastar, roda', 'mover um campo grande; Ctrl com a roda amplia'],
		],
		keyboard: [
			['Espaço, Enter', 'abrir; em um número com suas bandeiras, abrir tudo em volta'],
			['X, F', 'pôr ou tirar uma bandeira'],
			['+, −', 'aproximar, afastar'],
		],
	},
};

export const intro: GameIntro = { Picture: MinesPicture, focus: 85, controls };
