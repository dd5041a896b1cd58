// What `arena`, `starter` and `check` say around their results, in each language.
import { type Bilingual, counted } from '../core/language.js';

const en = {
	building: 'Building',
	trying: 'Trying out',
	progress: (done: number, total: number): string => `${done} of ${total}`,
	recordsIn: (folder: string): string => `The records are in ${folder}. To watch one: recreio replay FILE`,
	unwritable: (folder: string, code: string): string => `Records cannot be written in ${folder} (${code}).`,
	unknownPlayer: (name: string, allowed: string): string => `--players has ${name}, which is none of: ${allowed}.`,
	tooFew: (count: number, seats: number): string => `--players needs at least ${counted(seats, 'player')}, and has ${count}.`,
	noFolder: (folder: string): string => `There is no folder ${folder}.`,
	notFolder: (path: string): string =>
		`${path} is a file. Give a folder: the one that holds it or, for an archive, the one that it unpacks to.`,
	unreadable: (folder: string, code: string): string => `The folder ${folder} cannot be read (${code}).`,
	noStudents: (folder: string): string =>
		`${folder} has no subfolders. A roster has one for each student, with their program in it.`,
	badSandbox: (cause: string): string => `The command of --wrap cannot run a program: ${cause}`,
	cannotPlay: (name: string, why: string): string => `${name} loses every game. ${why}`,
	reportUnwritable: (folder: string, code: string): string =>
		`The report cannot be written in ${folder} (${code}). Once it can, the same command goes on from the games that were kept.`,
	inTheWay: (folder: string, file: string): string =>
		`${folder} already has a file ${file}, of no league. Choose another folder for --report.`,
	anotherLeague: (folder: string, differences: string): string =>
		`${folder} holds another league, which differs in: ${differences}. Repeat its command to go on with it, or choose another folder for --report.`,
	goingOn: (played: number, games: number): string =>
		played < games
			? `Going on from ${played} of ${counted(games, 'game')}.`
			: 'This league has been played already. Here are its results; for a new one, choose another folder.',
	stoppedEarly: 'Stopped while the programs were being got ready. Nothing was played, and nothing lost.',
	toGoOn: 'The same command goes on from here.',
	reportIn: (page: string, csv: string): string[] => [`The report: ${page}`, `For a gradebook: ${csv}`],
	watchAt: (url: string): string => `For the projector: ${url}`,
	stillServing: (url: string): string => `The final standings stay at ${url} until Ctrl+C.`,
	noPort: (port: number, code: string): string => `--watch cannot have port ${port} (${code}). Give another with --port.`,
	starterUsage: (game: string): string =>
		`Give a language and a folder: recreio ${game} starter c|java|python|javascript FOLDER`,
	unknownLanguage: (text: string): string => `There is no starter in ${text}. Choose c, java, python or javascript.`,
	noStarter: 'This game has no starter.',
	fileExists: (path: string): string => `${path} is there already, and was left as it is. Choose another folder.`,
	cannotWrite: (path: string, code: string): string => `${path} cannot be written (${code}).`,
	wrote: (path: string, command: string): string[] => [
		`Wrote ${path}. Make its function score cleverer.`,
		`To try it: ${command}`,
	],
	checkUsage: (game: string): string => `Give the folder of a player: recreio ${game} check FOLDER`,
	build: 'Build',
	run: 'Run',
	stateSent: 'The state that it was sent:',
	logOf: (game: number): string => `From its log in game ${game}, of which --json gives all:`,
	failed: 'Not ready yet.',
	passed: (games: number): string => `Ready: it played ${counted(games, 'game')} with no refusal or forfeit.`,
	won: (wins: string, rivals: boolean): string => `Wins${rivals ? ' against easy' : ''}: ${wins}.`,
};

const pt: typeof en = {
	building: 'Compilando',
	trying: 'Testando',
	progress: (done, total) => `${done} de ${total}`,
	recordsIn: (folder) => `As partidas estão em ${folder}. Para rever uma: recreio replay ARQUIVO`,
	unwritable: (folder, code) => `Não foi possível gravar as partidas em ${folder} (${code}).`,
	unknownPlayer: (name, allowed) => `--players tem ${name}, que não é nenhum destes: ${allowed}.`,
	tooFew: (count, seats) => `--players precisa de pelo menos ${counted(seats, 'jogador', 'jogadores')}, e tem ${count}.`,
	noFolder: (folder) => `A pasta ${folder} não existe.`,
	notFolder: (path) => `${path} é um arquivo. Indique uma pasta: a que o contém ou, se ele for compactado, a que sai dele.`,
	unreadable: (folder, code) => `Não foi possível ler a pasta ${folder} (${code}).`,
	noStudents: (folder) => `${folder} não tem subpastas. A pasta da turma tem uma para cada aluno, com o programa dele.`,
	badSandbox: (cause) => `O comando de --wrap não consegue executar um programa: ${cause}`,
	cannotPlay: (name, why) => `${name} perde todas as partidas. ${why}`,
	reportUnwritable: (folder, code) =>
		`Não foi possível gravar o relatório em ${folder} (${code}). Resolvido isso, o mesmo comando continua das partidas já guardadas.`,
	inTheWay: (folder, file) =>
		`${folder} já tem um arquivo ${file}, que não é de um campeonato. Escolha outra pasta para --report.`,
	anotherLeague: (folder, differences) =>
		`${folder} guarda outro campeonato, que difere em: ${differences}. Repita o comando dele para continuá-lo, ou escolha outra pasta para --report.`,
	goingOn: (played, games) =>
		played < games
			? `Continuando depois de ${played} de ${counted(games, 'partida')}.`
			: 'Este campeonato já foi jogado. Aqui está o resultado; para um novo, escolha outra pasta.',
	stoppedEarly: 'Interrompido enquanto os programas eram preparados. Nada foi jogado, e nada se perdeu.',
	toGoOn: 'O mesmo comando continua daqui.',
	reportIn: (page, csv) => [`O relatório: ${page}`, `Para a planilha de notas: ${csv}`],
	watchAt: (url) => `Para o projetor: ${url}`,
	stillServing: (url) => `A classificação final fica em ${url} até o Ctrl+C.`,
	noPort: (port, code) => `--watch não conseguiu usar a porta ${port} (${code}). Indique outra com --port.`,
	starterUsage: (game) => `Indique a linguagem e a pasta: recreio ${game} starter c|java|python|javascript PASTA`,
	unknownLanguage: (text) => `Não há modelo em ${text}. Escolha c, java, python ou javascript.`,
	noStarter: 'Este jogo não tem modelo de jogador.',
	fileExists: (path) => `${path} já existe, e ficou como estava. Escolha outra pasta.`,
	cannotWrite: (path, code) => `Não foi possível gravar ${path} (${code}).`,
	wrote: (path, command) => [`Criado: ${path}. Melhore a função score.`, `Para testar: ${command}`],
	checkUsage: (game) => `Indique a pasta do jogador: recreio ${game} check PASTA`,
	build: 'Compilação',
	run: 'Execução',
	stateSent: 'O estado que ele recebeu:',
	logOf: (game) => `Do log da partida ${game}, que sai inteiro com --json:`,
	failed: 'Ainda não está pronto.',
	passed: (games) => `Pronto: jogou ${counted(games, 'partida')} sem nenhuma recusa nem W.O.`,
	won: (wins, rivals) => `Vitórias${rivals ? ' contra o fácil' : ''}: ${wins}.`,
};

export const words: Bilingual<typeof en> = { en, pt };
