// Firefox, headless, as a driver for engines.mjs.
import { findProgram } from './find-program.mjs';
import { environment, newFolder } from './terminal.mjs';

/** The path of Firefox, if there is one. RECREIO_FIREFOX names it where it is not on the PATH. */
export const FIREFOX = process.env.RECREIO_FIREFOX || findProgram('firefox-esr');

/** With no name lookups and no proxy Firefox can call nowhere. The rest keeps its own services from trying. */
const NO_TRAFFIC = {
	'network.dns.disabled': true,
	'network.trr.mode': 5,
	'network.proxy.type': 0,
	'network.captive-portal-service.enabled': false,
	'network.connectivity-service.enabled': false,
	'dom.push.connection.enabled': false,
	'app.normandy.enabled': false,
	'browser.region.network.url': '',
	'toolkit.telemetry.enabled': false,
	'toolkit.telemetry.unified': false,
	'telemetry.fog.test.localhost_port': -1,
};

/** Starts Firefox with a new profile. */
export async function startFirefox() {
	const { launch } = await import('puppeteer-core');
	const browser = await launch({
		browser: 'firefox',
		executablePath: FIREFOX,
		env: environment(newFolder(), { HOME: newFolder(), MOZ_CRASHREPORTER_DISABLE: '1' }),
		extraPrefsFirefox: { ...NO_TRAFFIC, 'ui.prefersReducedMotion': 1, 'dom.ipc.processPrelaunch.enabled': false },
		defaultViewport: { width: 1024, height: 730 },
		// The test's own time limit guards against a hang.
		timeout: 0,
	});
	const page = await browser.newPage();
	page.setDefaultTimeout(0);
	return {
		load: (url) => page.goto(url),
		reload: () => page.reload(),
		run: (work, ...args) => page.evaluate(work, ...args),
		clickAt: ({ x, y }) => page.mouse.click(x, y),
		press: (key) => page.keyboard.press(key),
		close: () => browser.close(),
	};
}
