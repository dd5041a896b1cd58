// What the environment says of the player's language, terminal and shell.
import type { Language } from '../core/language.js';
import type { Abilities } from '../terminal/device/canvas.js';
import type { Depth } from '../terminal/device/surface.js';

type Environment = Readonly<Record<string, string | undefined>>;

/** The locales that the player reads, the best first. As in GNU gettext, `LANGUAGE` leads unless the locale is plain C. */
function localesOf(env: Environment): string[] {
	const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
	if (locale === 'C' || locale === 'POSIX') return [];
	if (locale || env.LANGUAGE) return `${env.LANGUAGE ?? ''}:${locale ?? ''}`.split(':');
	// Windows sets no variable. Asking the system is slow, so it comes last.
	return typeof Intl === 'object' ? [new Intl.DateTimeFormat().resolvedOptions().locale] : [];
}

/** The first of the player's languages that Recreio speaks, otherwise English. */
export function languageOf(env: Environment): Language {
	const spoken = localesOf(env).find((locale) => /^(pt|en)(?![a-z])/i.test(locale));
	return spoken && /^pt/i.test(spoken) ? 'pt' : 'en';
}

/** Whether PowerShell started this command. Windows lists two folders of modules for every program, and PowerShell adds the user's. */
export function isInPowerShell({ PSModulePath = '' }: Environment): boolean {
	return PSModulePath.split(process.platform === 'win32' ? ';' : ':').filter(Boolean).length > 2;
}

/** How many colours the terminal has. Only those known to lack 256 get fewer; most that say plain xterm or screen have them. */
function terminalDepth({ TERM = '', COLORTERM }: Environment): Depth {
	if (COLORTERM) return 256;
	if (/^(dumb|vt(52|[1-4]\d\d|5[12]0))(-|$)|-(m|mono)$/.test(TERM)) return 0;
	return /^(linux|vt\d+|ansi|cons\d+)$|-(8|16)color$/.test(TERM) ? 16 : 256;
}

/** How many colours to use. As in Node, `FORCE_COLOR` outranks `NO_COLOR`: 0 is none, 2 and 3 are 256, and the rest at least 16. */
function depthOf(env: Environment): Depth {
	const forced = env.FORCE_COLOR;
	if (!forced) return env.NO_COLOR ? 0 : terminalDepth(env);
	if (forced === '0' || forced === 'false') return 0;
	return forced === '2' || forced === '3' ? 256 : terminalDepth(env) || 16;
}

/** What the terminal can show, less what the flags turn off. Windows sets no locale, and its terminals take UTF-8. */
export function abilitiesOf(env: Environment, flags: { ascii: boolean; noColor: boolean }): Abilities {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || (process.platform === 'win32' ? 'utf-8' : '');
	return { depth: flags.noColor ? 0 : depthOf(env), ascii: flags.ascii || !/utf-?8/i.test(locale) };
}
