// Makes a fresh clone ready: installs what is missing, and builds when the source is newer than the build.
// `--force` builds in any case.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/** When a file last changed, or 0 if it is not there. */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Runs a command with its output on stderr, and stops here if it fails. */
function run(command) {
	// npm hands its own flags down to scripts; these would send our tools elsewhere, or leave them out.
	const inherited = /^npm_config_(global|prefix|location|dry_run|omit|json|local_prefix)$/i;
	const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
	const { status } = spawnSync(command, { env, shell: true, stdio: ['ignore', 2, 2] });
	if (status !== 0) process.exit(status ?? 1);
}

/** Installs the packages, unless they are as new as the lock file. */
function install() {
	if (changed('node_modules/.package-lock.json') >= changed('package-lock.json')) return;
	run('npm ci --no-audit --no-fund --include=dev --ignore-scripts');
}

/**
 * For `npm install -g` from git, npm links its temporary clone into the global folder, unpacks the package through that link,
 * and then deletes the clone. A real folder in the link's place lets the package arrive.
 */
function unlinkTemporaryClone() {
	const prefix = process.env.npm_config_global_prefix;
	if (!prefix || !/_cacache.tmp.git-clone/.test(process.cwd()) || process.env._PACOTE_NO_PREPARE_) return;
	const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'recreio');
	if (!existsSync(link) || realpathSync(link) !== realpathSync('.')) return;
	unlinkSync(link);
	mkdirSync(link);
}

unlinkTemporaryClone();
install();
const sources = [
	'package.json',
	'scripts/build.mjs',
	'scripts/build-web.mjs',
	'scripts/bundle.mjs',
	...readdirSync('src', { recursive: true }).map((name) => join('src', name)),
];
const built = changed('dist/types/index.d.ts');
if (process.argv.includes('--force') || sources.some((path) => changed(path) > built)) run('node scripts/build.mjs');
