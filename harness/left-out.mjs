// A Vitest reporter that names the tests that were left out. With RECREIO_ALL_TESTS set, as in `.ci/run`, they fail the run.
import { BUBBLEWRAP, SANDBOX_TESTS, SANDBOX_WORKS } from './bubblewrap.mjs';
import { CHROMIUM } from './chromium.mjs';
import { CADDY, SYSTEMD_ANALYZE } from './deploy.mjs';
import { FIREFOX } from './firefox.mjs';
import { POSTGRES } from './postgres.mjs';
import { WEBKIT } from './webkit.mjs';
import { WINDOWS_NODE, WINE_ADVICE } from './wine.mjs';

export default class LeftOut {
	/** Notes whether the run asks for only some tests by name, and so leaves out the rest on purpose. */
	onInit({ config }) {
		this.filtered = Boolean(config.testNamePattern);
	}

	/** Prints what was left out, and how to get it to run. */
	onTestRunEnd(files) {
		const skipped = files.flatMap((file) => [...file.children.allTests('skipped')]);
		if (this.filtered || skipped.length === 0) return;
		console.log(`Left out (${skipped.length}):`);
		for (const { module, fullName } of skipped) console.log(`  ${module.relativeModuleId}: ${fullName}`);
		if (!CHROMIUM) console.log('The browser tests need Chromium: put `chromium` on the PATH, or its path in RECREIO_CHROMIUM.');
		if (!FIREFOX) console.log('The Firefox tests need `firefox-esr` on the PATH, or its path in RECREIO_FIREFOX.');
		if (!WEBKIT) console.log('The WebKit tests need `WebKitWebDriver` and `Xvfb` on the PATH.');
		if (!POSTGRES) console.log('The PostgreSQL tests need its server programs: put `initdb` and `pg_ctl` on the PATH.');
		if (!CADDY || !SYSTEMD_ANALYZE) console.log('The tests of deploy/ need `caddy` and `systemd-analyze` on the PATH.');
		if (!WINDOWS_NODE) console.log(WINE_ADVICE);
		if (!SANDBOX_WORKS)
			console.log('The tests of the sandbox need `bwrap` on the PATH, and a system that lets it make namespaces.');
		// Nothing that can be installed makes a system allow that.
		const isForbidden = ({ fullName }) => BUBBLEWRAP && !SANDBOX_WORKS && fullName.startsWith(SANDBOX_TESTS);
		if (!process.env.RECREIO_ALL_TESTS || skipped.every(isForbidden)) return;
		console.log('RECREIO_ALL_TESTS is set, so this run fails.');
		process.exitCode = 1;
	}
}
