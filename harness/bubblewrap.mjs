// Bubblewrap, for the tests of the guide's sandbox.
import { spawnSync } from 'node:child_process';
import { findProgram } from './find-program.mjs';

export const BUBBLEWRAP = findProgram('bwrap');

/** Whether it can work here. Some systems, and most containers, let nobody make the namespaces that it needs. */
export const SANDBOX_WORKS = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status === 0;

/** The name of the tests that need it. */
export const SANDBOX_TESTS = 'under the recipe';
