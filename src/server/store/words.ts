// Why a database would not open, in each language.
import type { Language } from '../../core/language.js';
import type { Refusal, RefusalCatalogue, RefusalWords } from '../../core/result.js';
import { printable } from '../../core/text.js';

/** In these, `name` is the file, the database or the kind of computer, and `text` is the system's own reason. */
const en = {
	'no-sqlite': (r) =>
		`Online tables need SQLite, and its package (libsql) is missing or does not load on this system (${r.name}: ${r.text}). Install Recreio again with its optional dependencies, or serve with --database postgres://…`,
	'sqlite-needs-runtime': (r) =>
		`Online tables need SQLite, and Windows could not load it (${r.text}). It needs the Microsoft Visual C++ Redistributable: install that from https://aka.ms/vs/17/release/vc_redist.x64.exe, or serve with --database postgres://…`,
	'sqlite-needs-x64': (r) =>
		`Online tables need SQLite, and on Windows its package (libsql) is built only for x64, while this Node is ${r.name}. Install the x64 Node, which Windows 11 on ARM also runs, and then Recreio again; or serve with --database postgres://…`,
	'database-unwritable': (r) => `The database ${r.name} cannot be written (${r.text}).`,
	'database-damaged': (r) =>
		`The database ${r.name} is damaged, or is not SQLite. Restore a backup, or move it away to start with no tables.`,
	'database-locked': (r) => `Another program keeps the database ${r.name} locked.`,
	'bad-database-url': () =>
		'That is not the URL of a database. One looks like postgres://user:password@host:5432/name, with any @ / ? # % in the password written as %40 %2F %3F %23 %25.',
	'database-unreachable': (r) => `The database at ${r.name} cannot be reached (${r.text}).`,
	'database-login': (r) => `The database at ${r.name} did not accept the user or the password (${r.text}).`,
	'database-refused': (r) => `The database at ${r.name} cannot be used (${r.text}).`,
	'newer-database': (r) =>
		`The database is from a newer Recreio (schema ${r.count}; this one knows up to ${r.limit}), and was left as it is. Update to use it.`,
} satisfies RefusalCatalogue;

type StoreCode = keyof typeof en;

declare module '../../core/result.js' {
	interface RefusalCodes extends Record<StoreCode, true> {}
}

const pt: RefusalWords<StoreCode> = {
	'no-sqlite': (r) =>
		`As mesas online precisam do SQLite, e o pacote dele (libsql) está faltando ou não carrega neste sistema (${r.name}: ${r.text}). Instale o Recreio de novo com as dependências opcionais, ou sirva com --database postgres://…`,
	'sqlite-needs-runtime': (r) =>
		`As mesas online precisam do SQLite, e o Windows não conseguiu carregá-lo (${r.text}). Ele depende do Microsoft Visual C++ Redistributable: instale-o de https://aka.ms/vs/17/release/vc_redist.x64.exe, ou sirva com --database postgres://…`,
	'sqlite-needs-x64': (r) =>
		`As mesas online precisam do SQLite, e no Windows o pacote dele (libsql) só existe para x64, mas este Node é ${r.name}. Instale o Node x64, que também roda no Windows 11 em ARM, e depois o Recreio de novo; ou sirva com --database postgres://…`,
	'database-unwritable': (r) => `Não foi possível gravar no banco de dados ${r.name} (${r.text}).`,
	'database-damaged': (r) =>
		`O banco de dados ${r.name} está danificado ou não é SQLite. Restaure um backup, ou tire o arquivo de lá para começar sem mesas.`,
	'database-locked': (r) => `Outro programa mantém o banco de dados ${r.name} travado.`,
	'bad-database-url': () =>
		'Isso não é a URL de um banco de dados. O formato é postgres://usuario:senha@host:5432/nome, e na senha @ / ? # % se escrevem %40 %2F %3F %23 %25.',
	'database-unreachable': (r) => `Não foi possível conectar ao banco de dados em ${r.name} (${r.text}).`,
	'database-login': (r) => `O banco de dados em ${r.name} não aceitou o usuário ou a senha (${r.text}).`,
	'database-refused': (r) => `Não foi possível usar o banco de dados em ${r.name} (${r.text}).`,
	'newer-database': (r) =>
		`O banco de dados é de um Recreio mais novo (esquema ${r.count}; este conhece até o ${r.limit}) e ficou como estava. Atualize para usá-lo.`,
};

/** A refusal of `openStore`, in words. */
export function explainStore(refusal: Refusal, language: Language): string {
	return printable({ en, pt }[language][refusal.code as StoreCode](refusal));
}
