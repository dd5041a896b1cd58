// What more than one front end says of an online table, in each language.
import { type Bilingual, counted } from '../../core/language.js';

const en = {
	friends: 'Play with friends',
	joinTitle: 'Join a table',
	join: 'Join',
	nameHelp: 'the others at the table see this name',
	seatCount: 'Seats',
	friend: 'friend',
	you: 'you',
	missing: (count: number): string => `Waiting for ${counted(count, 'more player')}`,
	starting: 'Starting',
	waitingFor: (names: string): string => `Waiting for ${names}`,
	yourTurn: 'Your turn',
	over: 'Game over',
	rematch: 'rematch',
	news: {
		came: (name: string): string => `${name} has come.`,
		left: (name: string): string => `${name} is not connected.`,
		back: (name: string): string => `${name} is back.`,
		computer: (name: string): string => `A computer now plays for ${name}.`,
	},
};

const pt: typeof en = {
	friends: 'Jogar com amigos',
	joinTitle: 'Entrar numa mesa',
	join: 'Entrar',
	nameHelp: 'os outros na mesa veem este nome',
	seatCount: 'Lugares',
	friend: 'amigo',
	you: 'você',
	missing: (count) => `${count === 1 ? 'Falta' : 'Faltam'} ${counted(count, 'jogador', 'jogadores')}`,
	starting: 'Começando',
	waitingFor: (names) => `Esperando ${names}`,
	yourTurn: 'Sua vez',
	over: 'Fim de jogo',
	rematch: 'revanche',
	news: {
		came: (name) => `${name} chegou.`,
		left: (name) => `${name} está sem conexão.`,
		back: (name) => `${name} voltou.`,
		computer: (name) => `O computador agora joga por ${name}.`,
	},
};

export const tableWords: Bilingual<typeof en> = { en, pt };
