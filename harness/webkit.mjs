// WebKitGTK on a screen of its own in Xvfb, as a driver for engines.mjs. It speaks W3C WebDriver, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from './find-program.mjs';
import { environment, newFolder } from './terminal.mjs';

/** The path of WebKit's driver, if it is there and so is Xvfb. */
export const WEBKIT = findProgram('Xvfb') && findProgram('WebKitWebDriver');

/** A port on loopback that is free now. */
async function freePort() {
	const server = createServer();
	await once(server.listen(0, '127.0.0.1'), 'listening');
	const { port } = server.address();
	await once(server.close(), 'close');
	return port;
}

/** The environment of a browser on some display: a home of its own, no animations, no graphics card and no desktop services. */
function desktopOn(display) {
	const home = newFolder();
	mkdirSync(join(home, 'gtk-3.0'));
	writeFileSync(join(home, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
	return environment(home, {
		HOME: home,
		XDG_CONFIG_HOME: home,
		DISPLAY: `:${display}`,
		LIBGL_ALWAYS_SOFTWARE: '1',
		DBUS_SESSION_BUS_ADDRESS: 'disabled:',
		NO_AT_BRIDGE: '1',
	});
}

/** Sends a WebDriver command, and gives its value. */
async function command(url, body, method = body ? 'POST' : 'GET') {
	const response = await fetch(url, { method, body: JSON.stringify(body) });
	const { value } = await response.json();
	if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
	return value;
}

/** Starts the screen, the driver and the browser, each through `start`, and gives the address of the session. */
async function openSession(start) {
	const screen = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'], {
		stdio: ['ignore', 'pipe', 'ignore'],
	});
	const display = Number.parseInt(await text(screen.stdout), 10);
	if (Number.isNaN(display)) throw new Error('Xvfb did not start.');
	const port = await freePort();
	const driver = start(WEBKIT, [`--port=${port}`, '--host=127.0.0.1'], { env: desktopOn(display), stdio: 'ignore' });
	const url = `http://127.0.0.1:${port}`;
	while (!(await command(`${url}/status`).catch(() => undefined))) {
		if (driver.exitCode !== null) throw new Error('WebKitWebDriver did not start.');
		await sleep(50);
	}
	const { sessionId } = await command(`${url}/session`, { capabilities: {} });
	return `${url}/session/${sessionId}`;
}

/** Starts WebKit with a new profile. */
export async function startWebKit() {
	const children = [];
	const start = (...args) => {
		const child = spawn(...args);
		children.unshift({ child, ended: once(child, 'exit') });
		return child;
	};
	/** A browser ends when its screen does. */
	const kill = () => children.map(({ child, ended }) => child.kill() && ended);
	process.once('exit', kill);
	const stop = () => Promise.all(kill()).then(() => process.off('exit', kill));
	const session = await openSession(start).catch((error) => stop().then(() => Promise.reject(error)));
	const act = (source, ...actions) => command(`${session}/actions`, { actions: [{ ...source, actions }] });
	return {
		load: (url) => command(`${session}/url`, { url }),
		reload: () => command(`${session}/refresh`, {}),
		run: (work, ...args) => command(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
		clickAt: ({ x, y }) =>
			act(
				{ type: 'pointer', id: 'mouse' },
				{ type: 'pointerMove', x, y, duration: 0 },
				{ type: 'pointerDown', button: 0 },
				{ type: 'pointerUp', button: 0 },
			),
		press: (value) => act({ type: 'key', id: 'keys' }, { type: 'keyDown', value }, { type: 'keyUp', value }),
		close: () => command(session, undefined, 'DELETE').finally(stop),
	};
}
