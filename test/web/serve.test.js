// `recreio serve`, over loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { encode } from 'uqr';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../harness/server.mjs';
import { BIN, environment } from '../../harness/terminal.mjs';
import { lanUrls, localUrl } from '../../src/server/addresses.js';
import { qrLines } from '../../src/terminal/online/qr-code.js';
import { file, newFolder, run } from '../helpers.js';

const MAIN = `/assets/${readdirSync('dist/web/assets').find((name) => /^main-.*js$/.test(name))}`;

// A server keeps its tables in the data folder, which must not be the user's own.
process.env.RECREIO_HOME = newFolder();

let server;
beforeAll(async () => {
	server = await startServer();
}, 60_000);
afterAll(() => server.stop());

/** The answer to a request, with its path sent exactly as written and its body as it came. */
async function ask(path, headers = {}, method = 'GET') {
	const [response] = await once(request(server.url, { path, headers, method }).end(), 'response');
	return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** What `serve` prints up to its last line, with some flags and variables. It runs until the test ends. */
async function announcement(flags, env) {
	const child = spawn(process.execPath, [BIN, 'web', '--port', '0', ...flags], { env: environment(newFolder(), env) });
	onTestFinished(() => void child.kill());
	let printed = '';
	for await (const piece of child.stdout.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
		printed += piece;
		if (printed.includes('Ctrl+C')) break;
	}
	return printed;
}

test('it listens on loopback alone, unless it is told otherwise', () => {
	expect(server).toEqual({ url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/), stop: expect.anything() });
});

test.each([
	['gzip, deflate, br', 'br', brotliDecompressSync],
	['gzip, deflate', 'gzip', gunzipSync],
	['br;q=0, GZIP', 'gzip', gunzipSync],
	['identity', undefined, (bytes) => bytes],
])('a browser that accepts "%s" gets %s', async (accepted, encoding, decode) => {
	const { headers, body } = await ask(MAIN, { 'Accept-Encoding': accepted });
	expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'Accept-Encoding']);
	expect(decode(body).equals(readFileSync(`dist/web${MAIN}`))).toBe(true);
});

test.each([
	[MAIN, 'text/javascript', 'public, max-age=31536000, immutable'],
	['/?from=a-link', 'text/html', 'no-cache'],
	['/service-worker.js', 'text/javascript', 'no-cache'],
	['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
	['/icon-192.png', 'image/png', 'no-cache'],
])('%s has its type, and is kept for good only if it is named for its content', async (path, type, caching) => {
	const { headers } = await ask(path);
	expect([headers['content-type'].split(';')[0], headers['cache-control']]).toEqual([type, caching]);
	expect((await ask(path, { 'If-None-Match': headers.etag })).status).toBe(304);
	expect(await ask(path, {}, 'HEAD')).toMatchObject({ status: 200, body: Buffer.alloc(0) });
});

test.each(['/', MAIN, '/missing'])('%s comes under a strict policy', async (path) => {
	const { headers } = await ask(path);
	expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
	expect(headers['content-security-policy']).toMatch(
		/^default-src 'none'; script-src 'self' 'sha256-[\w+/]{43}=';.* frame-ancestors 'none'$/,
	);
	expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http/);
});

test.each(['/../recreio.cjs', '/..%2frecreio.cjs', '/%2e%2e/recreio.cjs', '/..\\recreio.cjs', '/assets', '/%00', '/%ff'])(
	'%s is refused, or is no file of the site',
	async (path) => expect([400, 404]).toContain((await ask(path)).status),
);

test('nothing can be written', async () => {
	expect(await ask('/', {}, 'PUT')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

test.each([
	['en', /^recreio: Port \d+ is in use.*--port\.\n$/],
	['pt', /^recreio: A porta \d+ está em uso.*--port\.\n$/],
])('a port in use gets one clear sentence, in %s', (language, sentence) => {
	const result = run(['serve', '--no-open', '--port', new URL(server.url).port, '--lang', language]);
	expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(sentence) });
});

test.each([
	['EACCES', 1, /may not listen on port 80\./],
	['EADDRNOTAVAIL', 2, /is not an address of this computer/],
])('the system’s %s is put in words', (code, status, sentence) => {
	const refusing = `require('net').Server.prototype.listen = function () {
		setImmediate(() => this.emit('error', Object.assign(new Error(), { code: '${code}' })));
		return this;
	};`;
	const env = { NODE_OPTIONS: `--require ${JSON.stringify(file(refusing, 'refusing.cjs'))}` };
	expect(run(['serve', '--no-open', '--port', 80], { env })).toMatchObject({ status, stderr: expect.stringMatching(sentence) });
});

test.each([
	['--port 65536', /--port/],
	['--port', /--port/],
	['--lan --host 127.0.0.1', /--lan.*--host/],
	['mines', /mines/],
])('serve %s is refused', (line, sentence) => {
	expect(run(['serve', ...line.split(' ')])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(sentence) });
});

test.each(['en', 'pt'])('its help explains each flag within 80 columns, in %s', (language) => {
	const { stdout } = run(['serve', '--help', '--lang', language]);
	expect(stdout).toMatch(/--port N +\w[\s\S]*--host H +\w[\s\S]*--lan +\w[\s\S]*--no-open +\w/);
	expect(stdout).toMatch(/--database URL +\w[\s\S]*--public-url URL +\w/);
	expect(stdout.split('\n').filter((line) => line.length > 80 || line.includes('undefined'))).toEqual([]);
});

test.each(['SIGTERM', 'SIGINT'])('%s stops it cleanly, even with a connection open', async (signal) => {
	const { url, stop } = await startServer();
	const idle = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
	await once(idle, 'connect');
	expect(await stop(signal)).toEqual({ code: 0, log: expect.stringMatching(/listening on 127\.0\.0\.1.*\n.*stopped\n$/) });
});

test('it opens the browser only on a desktop, and not with --no-open', async () => {
	const opener = file('#!/bin/sh\necho "$1" >> "$0.log"\n', process.platform === 'darwin' ? 'open' : 'xdg-open');
	chmodSync(opener, 0o755);
	const env = { PATH: dirname(opener), DISPLAY: ':0' };
	await announcement(['--no-open'], env);
	await announcement([], { ...env, SSH_CONNECTION: 'remote' });
	const [url] = /http\S+/.exec(await announcement([], env));
	const log = `${opener}.log`;
	await expect.poll(() => existsSync(log) && readFileSync(log, 'utf8'), { timeout: 30_000 }).toBe(`${url}\n`);
});

test('it serves all the same where the browser cannot be opened', async () => {
	const [url] = /http\S+/.exec(await announcement([], { PATH: join(newFolder(), 'empty'), DISPLAY: ':0' }));
	expect((await fetch(url, { method: 'HEAD' })).status).toBe(200);
});

test('--lan gives this computer a loopback address, and phones a code', async () => {
	const printed = await announcement(['--lan', '--no-open']);
	expect(printed).toMatch(/^Recreio is at http:\/\/127\.0\.0\.1:\d+\/\n/);
	expect(printed).toMatch(lanUrls(0).length > 0 ? /scan the code or open http[\s\S]*[█#]{20}/ : /on no network/);
});

test('the address for phones is that of a real network before a virtual one', () => {
	const at = (address, more) => ({ address, family: 'IPv4', internal: false, ...more });
	const interfaces = {
		lo: [at('127.0.0.1', { internal: true })],
		docker0: [at('172.17.0.1')],
		eth0: [at('169.254.3.4')],
		wlan0: [at('fe80::1', { family: 'IPv6' }), at('192.168.0.7')],
	};
	expect(lanUrls(80, interfaces)).toEqual(['http://192.168.0.7:80/', 'http://172.17.0.1:80/']);
	expect(localUrl({ address: '::1', port: 80 })).toBe('http://[::1]:80/');
});

test('the QR code draws its light modules, two rows to a line', () => {
	const url = 'http://192.168.0.7:7327/';
	const { data } = encode(url, { border: 2 });
	const rows = qrLines(url, { ascii: false, depth: 0 }).flatMap((line) =>
		['█▀', '█▄'].map((light) => [...line].map((mark) => !light.includes(mark))),
	);
	expect(rows.slice(0, data.length)).toEqual(data);
});
