// The likely cause of a program's fault, and its cure, for a beginner.
import type { Bilingual, Language } from '../../core/language.js';
import type { Fault, RefusedAnswer } from './conduct.js';
import { causeIn, isSyntaxError } from './log.js';

/** The line that flushes an answer, and the one that writes to the log, in the languages that a command may give away. */
const IDIOMS = [
	{ name: 'C', sign: /\.recreio[\\/]player/, flush: 'fflush(stdout);', log: 'fprintf(stderr, ...)' },
	{ name: 'Python', sign: /\b(python[\d.]*|py)\b/, flush: 'print(move, flush=True)', log: 'print(..., file=sys.stderr)' },
	{ name: 'Java', sign: /\bjava\b/, flush: 'System.out.flush();', log: 'System.err.println(...)' },
	{ name: 'JavaScript', sign: /\bnode\b/, flush: 'console.log(move);', log: 'console.error(...)' },
];

/** The signals of the usual crashes. A shell reports each as 128 and its number, and Windows has codes of its own. */
const CRASHES = {
	memory: ['SIGSEGV', 'SIGBUS', '139', '135', String(0xc0000005)],
	division: ['SIGFPE', '136', String(0xc0000094)],
};

const en = {
	silent: (flush: string): string =>
		`It never answered. Most likely it does not flush its output, so the move waits in a buffer. End each answer with a new line, and flush: ${flush}`,
	slowStart: 'If it is only slow to start, --start-ms gives it more time.',
	wantsText: 'It was sent JSON. If it reads text, as a starter does, add --protocol text.',
	wantsJson: 'It was sent text. If it reads JSON, give it a recreio.json with "run" and "protocol": "json".',
	late: (flush: string): string =>
		`It had answered before, so it may be too slow, stuck in a loop, or waiting for input that will not come. Or else it did not flush this answer: ${flush}`,
	stray: (log: string): string =>
		`All that goes to standard output counts as a move, a prompt too. Write anything else to the log: ${log}`,
	early: 'That line was written before the state was sent, so the program prints more than one line a turn.',
	illegal: 'Answer with one of the legal moves that the state lists.',
	quit: 'It ended before the game did. It must answer every state, in a loop, until its input closes.',
	memory: 'It touched memory that is not its own: look for an index outside an array, or a bad pointer.',
	syntax: 'It does not compile: there is a mistake in how it is written, at the place that the log shows.',
	encoding: 'Save the file as UTF-8, which Python needs for accents.',
	crashed: 'It crashed. The log says why, and at which line.',
	division: 'It divided by zero.',
	packed: 'Unpack the archive in that folder.',
	languages: 'A player is in C, C++, Java, Python or JavaScript, or else has a recreio.json that says how to run it.',
	choose: 'Leave only one, or name it in a recreio.json, such as {"run": "python3 player.py"}.',
	settings: 'It looks like this, where only "run" is needed: {"build": "make", "run": "./player", "protocol": "text"}',
	rename: 'Its name, or that of a file in it, is not valid UTF-8. Rename it, or unpack the download with another program.',
	install: 'Check that it is installed on this computer, and inside the sandbox if there is one.',
};

const pt: typeof en = {
	silent: (flush) =>
		`Não chegou a responder. O mais provável é que falte o flush, e a jogada fique presa no buffer. Termine cada resposta com uma quebra de linha e faça o flush: ${flush}`,
	slowStart: 'Se ele só demora a iniciar, --start-ms dá mais tempo.',
	wantsText: 'Ele recebeu JSON. Se ele lê texto, como os modelos, acrescente --protocol text.',
	wantsJson: 'Ele recebeu texto. Se ele lê JSON, crie um recreio.json com "run" e "protocol": "json".',
	late: (flush) =>
		`Já tinha respondido antes, então pode estar lento demais, preso num laço ou esperando uma entrada que não virá. Ou faltou o flush nesta resposta: ${flush}`,
	stray: (log) =>
		`Tudo o que vai para a saída padrão conta como jogada, até uma pergunta ao usuário. Escreva o resto no log: ${log}`,
	early: 'Essa linha foi escrita antes de o estado ser enviado: o programa imprime mais de uma linha por vez.',
	illegal: 'Responda com uma das jogadas válidas que o estado lista.',
	quit: 'Terminou antes do fim da partida. É preciso responder a cada estado, num laço, até a entrada fechar.',
	memory: 'Acessou memória que não é sua: procure um índice fora do vetor ou um ponteiro inválido.',
	syntax: 'Não compila: há um erro de escrita no lugar que o log mostra.',
	encoding: 'Salve o arquivo em UTF-8, que o Python exige para os acentos.',
	crashed: 'O programa quebrou. O log diz por quê, e em que linha.',
	division: 'Fez uma divisão por zero.',
	packed: 'Descompacte o arquivo nessa pasta.',
	languages: 'O jogador deve estar em C, C++, Java, Python ou JavaScript, ou ter um recreio.json que diga como executá-lo.',
	choose: 'Deixe só um, ou indique qual num recreio.json, como {"run": "python3 player.py"}.',
	settings: 'Ele é assim, e só "run" é obrigatório: {"build": "make", "run": "./player", "protocol": "text"}',
	rename: 'O nome dela, ou de um arquivo nela, não é UTF-8 válido. Renomeie, ou descompacte o download com outro programa.',
	install: 'Veja se ele está instalado neste computador, e dentro do isolamento, se houver.',
};

const words: Bilingual<typeof en> = { en, pt };

/** How the language of a command does something; how each language does, if the command does not tell. */
function idiomOf(command: string, what: 'flush' | 'log'): string {
	return (
		IDIOMS.find(({ sign }) => sign.test(command))?.[what] ?? IDIOMS.map((each) => `${each[what]} (${each.name})`).join(', ')
	);
}

/** What to try about a fault of the program that a command runs, where there is more to say than the fault does. */
export function adviceOn(
	{ reason, detail, log, state = '', silent }: Fault,
	command: string,
	language: Language,
): string | undefined {
	const advice = words[language];
	const sentJson = state.startsWith('{');
	switch (reason) {
		case 'timeout':
			if (!silent) return advice.late(idiomOf(command, 'flush'));
			return [advice.silent(idiomOf(command, 'flush')), advice.slowStart, ...(sentJson ? [advice.wantsText] : [])].join('\n');
		case 'too-long':
			return advice.stray(idiomOf(command, 'log'));
		case 'exited':
			if (CRASHES.memory.includes(detail)) return advice.memory;
			if (CRASHES.division.includes(detail)) return advice.division;
			if (silent && !sentJson && /json/i.test(causeIn(log) ?? '')) return advice.wantsJson;
			if (isSyntaxError(log)) return /UTF-8|utf-8/.test(log) ? advice.encoding : advice.syntax;
			if (detail === '0') return advice.quit;
			return causeIn(log) && advice.crashed;
		case 'no-program':
			return /\.(zip|rar|7z|tar|t?gz)\b/i.test(detail) ? advice.packed : advice.languages;
		case 'several-programs':
			return advice.choose;
		case 'bad-json':
		case 'bad-settings':
			return advice.settings;
		case 'unreadable':
			return detail === 'EILSEQ' ? advice.rename : undefined;
		case 'not-started':
			return advice.install;
		default:
			return undefined;
	}
}

/** Whether a refused answer was no move at all, as a line for debugging is not. */
export function isStray({ refusal }: RefusedAnswer): boolean {
	return refusal.code === 'unknown-command';
}

/** What to try about a refused answer. */
export function adviceOnRefusal(refused: RefusedAnswer, command: string, language: Language): string {
	const advice = words[language];
	const stray = advice.stray(idiomOf(command, 'log'));
	if (isStray(refused)) return stray;
	return refused.early ? `${advice.early} ${stray}` : advice.illegal;
}
