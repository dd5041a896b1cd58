// Rolldown, as every part of the build calls it.
import { build } from 'rolldown';

/**
 * Bundles some entry points, and gives the chunks. `target` is the oldest engine that the syntax is written for, `constants`
 * fills in those that the source declares, and the other options are Rolldown's own.
 */
export async function bundle(input, { target, constants = {}, ...options }) {
	const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
	const { output } = await build({
		input,
		transform: { target, define },
		// A module that one command or page imports lazily may well be part of another's start.
		checks: { ineffectiveDynamicImport: false },
		// Left as a warning, an import that leads nowhere would fail only when it is run.
		onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
		...options,
	});
	return output;
}
