import { realpathSync } from 'node:fs';
import { installWhatIsMissing, ROOT, runNpm } from './project.js';

// npm runs this when it packs the project or installs it from git, which need dist. It also runs it
// after every install inside a checkout, which should neither wait for a build nor fail with one.
const { INIT_CWD = ROOT, npm_command: command, npm_config_global: global } = process.env;
const isOwnInstall =
  ['install', 'ci'].includes(command) && global !== 'true' && realpathSync(INIT_CWD) === ROOT;

if (!isOwnInstall) {
  installWhatIsMissing();
  runNpm('run', 'build');
}
