import { existsSync, readFileSync } from 'node:fs';
import { marked } from 'marked';
import { docFiles } from '../../scripts/docs/generate';

export function readPage(file) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => void tokens.push(token));
  return { file, all: (kind) => tokens.filter(({ type }) => type === kind) };
}

export const pages = [...docFiles(), ...(existsSync('README.md') ? ['README.md'] : [])].map(readPage);
