// The harness for JavaScript. runner.h has the protocol.
//
// A game's top level uses the page and starts its loop, so the file is not run as a whole. It is cut into its
// statements, and only the declarations that the function needs are run.
'use strict';
const fs = require('fs'), path = require('path'), util = require('util'), vm = require('vm');
const [copy, fileName, job, ...result] = process.argv.slice(2);

// ---- From the file to its declarations

/** Makes a module into a plain script, line for line. What it exports by CommonJS goes into `exports`.
 *
 *     import {a as b} from './c.js'   becomes   var {a: b} = require('./c.js')
 *     export function hit(a, b) {     becomes   function hit(a, b) {   */
function asScript(source) {
    const pattern = names => /^\*/.test(names) ? names.split(/\s/).pop()
        : `{${names.replace(/^\w+/, 'default: $&').replace(/\sas\b/g, ':').replace(/[{}]/g, '')}}`;
    return source.replace(/^#!.*/, '').replace(/\bimport\.meta\b/g, '({})').replace(/\bmodule\.exports\b/g, 'exports')
        .replace(/^[ \t]*import\s+([\w*{][^;'"]*?)\s*from\s*(['"].*?['"])/gm,
                 (_, names, from) => `var ${pattern(names)} = require(${from})`)
        .replace(/^[ \t]*(import\s*['"].*|export\s*[{*][^;'"}]*}?(\s*from.*|['"].*)?)/gm, all => all.replace(/./g, ''))
        .replace(/\bexport\s+default\s+(?=function\s*\(|[({])/g, 'var exported = ')
        .replace(/(^|[;}])([ \t]*)export\s+(default\s+)?/gm, '$1$2');
}

/** Blanks comments, regular expressions and quotations of more than a word, so that brackets can be counted. */
function mask(text) {
    const quoted = /(["'])(?:\\[^]|(?!\1).)*\1|`(?:\\[^]|\${(?:`[^`]*`|[^`}])*}|[^`])*`/;
    const expression = /\/(?<=(?:[(,=:[!&|?{;]|\breturn)\s?\/)(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\n])+\//;
    return text.replace(new RegExp(`//.*|/\\*[^]*?\\*/|${quoted.source}|${expression.source}`, 'g'), part =>
        /^["']\w+["']$/.test(part) ? part : part.replace(/./g, ' ').replace(/^ /, /^\/[/*]/.test(part) ? ' ' : '0'));
}

/** Whether a statement that begins with `head` ends at a line break or a brace, as it may with no semicolon. */
function endsBetween(head, before, after) {
    const continues = /\b(else|const|let|var|async|function|class|extends|new)$/.test(before) ||
        /^(else|catch|finally|in|instanceof|extends)\b/.test(after) || (/^(if|for|while)\b/.test(head) && /\)$/.test(before));
    return /^(function|class)\b/.test(head) ? before.endsWith('}')
        : !continues && /([\w$)\]}"']|\+\+|--)$/.test(before) && /^[\w$]/.test(after);
}

/** Each statement has its text, the same masked, and its line. `var a = 1, b = 2` counts as two. */
function split({text, code, line}) {
    const statements = [];
    let start = 0, depth = 0, first = line, keyword = '';
    for (const {0: mark, index} of `${code};`.matchAll(/[()[\]{};,]|\s+|(?<=})/g)) {
        const end = index + mark.length, head = keyword + code.substr(start, 9);
        depth += /[([{]/.test(mark) - /[)\]}]/.test(mark);
        line += mark.split('\n').length - 1;
        const listed = mark === ',' && /^(const|let|var)\b/.test(head), isSpace = !mark.trim();
        const broken = mark.includes('\n') || (isSpace && code[index - 1] === '}');
        if (depth === 0 && (mark === ';' || listed || (isSpace && index === start) ||
                            (broken && endsBetween(head, code.slice(Math.max(index - 9, 0), index), code.substr(end, 11))))) {
            if (index > start) {
                statements.push({text: keyword + text.slice(start, index), code: keyword + code.slice(start, index), line: first});
                keyword = listed ? 'var ' : '';
            }
            [start, first] = [end, line];
        }
    }
    return statements;
}

/** The statements inside a statement's outer braces. */
function inside({text, code, line}) {
    const from = code.indexOf('{') + 1, to = code.lastIndexOf('}');
    return split({text: text.slice(from, to), code: code.slice(from, to), line: line + code.slice(0, from).split('\n').length - 1});
}

/** A game may be wrapped in a function, as in `window.onload = () => {`, and its inside counts as top level too.
 * A function that a constructor puts on `this` counts as a method. */
function findDeclarations(source) {
    const declarations = [], statements = split({text: source, code: mask(source), line: 0});
    for (const {text, code, line} of statements) {
        const constructor = /^function\s+([\w$]+)/.exec(code);
        for (const each of constructor && code.includes('this.') ? inside({text, code, line}) : [])
            if (/^this\.[\w$]+\s*=\s*function\b/.test(each.code))
                statements.push({...each, text: `${constructor[1]}.prototype${each.text.slice(4)}`,
                                 code: `${constructor[1]}.prototype${each.code.slice(4)}`});
        if (/^([(!]|window\.|document\.|addEventListener|\$\()[^{]*(\)|=>)\s*{/.test(code)) {
            inside({text, code, line}).forEach(each => statements.push(each));
        } else if (/^((async|function|class|const|let|var)\b|[\w$.[\]"']+\s*[-+*/]?=[^=>])/.test(code)) {
            const head = code.split(/^(function|class)/.test(code) ? /[({]|\bextends\b/ : '=', 1)[0];
            const defines = /^(function|class)\b|^[^=]*=\s*(function\b|class\b|{[^]*(\)\s*{|=>)|\([^()]*\)\s*=>|[\w$]+\s*=>)/.test(code);
            const script = text.replace(/^(const|let)\b/, 'var')
                .replace(/^class\s+([\w$]+)(\s+extends\s+([\w$.]+))?/, (_, name, __, base) =>
                    `var ${name} = class ${name} ${base ? `extends baseOrNone(() => ${base})` : ''}`);
            const names = wordsIn(head.replace(/^(async|function|class|const|let|var)\b/, ''));
            declarations.push({script, code, line, names, harmless: defines || !code.includes('(')});
        }
    }
    return declarations.sort((a, b) => /^function/.test(b.code) - /^function/.test(a.code) || a.line - b.line);
}

function wordsIn(code) {
    return code.match(/(?<![\w$]|[^.]\.)[\w$]+/g) || [];
}

// ---- Running them

function print(...things) {
    fs.writeSync(1, util.format(...things) + '\n');
}

/** A class whose base is in a missing package still has its own methods. */
function baseOrNone(base) {
    try {
        return base() || class {};
    } catch {
        return class {};
    }
}

const lent = {console: new Proxy({}, {get: () => print}), process, performance, structuredClone, baseOrNone,
              require: require('module').createRequire(path.resolve(fileName))};
const top = vm.createContext({...lent, exports: {}});

/** Its line, and its first words. */
function describe(error) {
    const place = String(error && error.stack).split(`${fileName}:`)[1] || '0';
    return `${parseInt(place)} ${String(error).split('\n')[0].slice(0, 300)}`;
}

/** Until the name is given a value, any use of it says why it has none. */
function withhold(name, reason) {
    Object.defineProperty(top, name, {
        configurable: true,
        get() { throw {needs: reason()}; },
        set(value) { Object.defineProperty(top, name, {value, writable: true, enumerable: true}); }});
}

function run({script, code, line, names}) {
    try {
        if (/^(let|var)\s+[\w$]+\s*$/.test(code))
            throw {needs: `${line + 1} ${names[0]} has no value until the game runs`};
        vm.runInContext(script, top, {filename: fileName, lineOffset: line});
    } catch (error) {
        names.filter(name => !(name in top)).forEach(name => withhold(name, () => error.needs || describe(error)));
    }
}

/** Runs what a name needs, and what that needs, in the file's order. */
function runNeeds(declarations, name) {
    const needed = new Set([name]), declaring = new Map(), chosen = new Set();
    for (const declaration of declarations)
        for (const each of declaration.names)
            (declaring.get(each) || declaring.set(each, []).get(each)).push(declaration);
    for (const each of needed)
        for (const declaration of (declaring.get(each) || []).filter(other => !chosen.has(other))) {
            chosen.add(declaration);
            const parameters = wordsIn((/^(function|[^={]*=\s*(function)?)[\s\w$]*\([\w$,\s]*\)\s*({|=>)/.exec(declaration.code) || [''])[0]);
            wordsIn(declaration.code).filter(word => !parameters.includes(word)).forEach(word => needed.add(word));
        }
    declarations.filter(declaration => chosen.has(declaration)).forEach(run);
}

// ---- The two jobs

const outlined = new Set();

/** Each function that an object has as its own, as `name(parameters) { body }`. One with two names comes once. */
function outlineOf(holder) {
    return Object.entries(Object.getOwnPropertyDescriptors(holder || {})).map(([name, {value}]) => {
        const text = typeof value === 'function' && !outlined.has(value) ? mask(Function.prototype.toString.call(value)) : '';
        const arrow = /^(\([^()]*\)|[\w$]+)\s*=>\s*([^]*)/.exec(text);
        outlined.add(value);
        return !text || /^class\b/.test(text) || !/^[\w$]+$/.test(name) ? ''
            : !arrow ? name + text.slice(text.indexOf('(')).replace(/\breturn\s*\n/g, 'return;')
            : `${name}(${arrow[1].replace(/[()]/g, '')}) ${arrow[2][0] === '{' ? arrow[2] : `{ return ${arrow[2]} }`}`;
    }).join('\n');
}

function writeOutline(declarations) {
    declarations.filter(declaration => declaration.harmless).forEach(run);
    const own = Object.entries(top).filter(([name, value]) => !(name in lent) && Object(value) === value);
    const functions = outlineOf(Object.fromEntries(own));
    const scopes = own.map(([name, value]) =>
        `namespace ${name} {\n${outlineOf(value)}\n}\nclass ${name} {\n${outlineOf(value.prototype)}\n}`);
    fs.writeFileSync(`${copy}.outline`, [functions, ...scopes].join('\n'));
}

function* readLines() {
    const bytes = Buffer.alloc(1 << 16);
    for (let rest = '', size; (size = fs.readSync(3, bytes)) > 0;) {
        const lines = (rest + bytes.toString('latin1', 0, size)).split('\n');
        rest = lines.pop();
        yield* lines;
    }
}

/** If a class sets its own place and size, its object has no other spelling of those, and its getters are used. */
function unsetBy(owner) {
    const sets = name => new RegExp(`this\\.${name}\\s*=[^=]`).test(owner);
    return sets('x') && ['w', 'width', 'r', 'radius'].some(sets)
        ? 'left top right bottom w width h height r radius'.split(' ').filter(name => !sets(name)) : [];
}

/** A method, such as mass(), is not to be hidden by a number of that name. */
function adopt(members, prototype) {
    for (const name in members)
        if (typeof Object.getOwnPropertyDescriptor(prototype, name)?.value === 'function')
            delete members[name];
    return Object.setPrototypeOf(members, prototype);
}

function serve(declarations) {
    const [first, second] = job.split('.');
    for (const name of ['document', 'window'])
        withhold(name, () => describe(Object.assign(new Error('there is no page'), {name})));
    runNeeds(declarations, first);
    const holder = second && top[first], prototype = holder && !holder[second] && holder.prototype;
    const chosen = second ? (prototype || holder)[second] : top[first], unset = prototype ? unsetBy(holder) : [];
    fs.writeSync(3, 'ready 0\n');
    for (const line of readLines()) {
        let answer;
        try {
            const values = JSON.parse(line).map(value =>
                prototype && value.constructor === Object ? adopt(value, prototype) : value);
            unset.forEach(name => delete values[0][name]);
            const got = prototype ? chosen.call(...values) : chosen.apply(holder, values);
            const numbers = result[0] === 'truth' ? [got ? 1 : 0] : result[0] === 'number' ? [got]
                : values.filter(value => result[0] in Object(value)).flatMap(ball => result.map(name => ball[name]));
            answer = numbers.map(n => n === null ? 'none' : typeof n === 'number' ? n : 'nan').join(' ');
        } catch (error) {
            answer = error && error.needs ? `needs ${error.needs}` : `error ${describe(error)}`;
        }
        fs.writeSync(3, answer + '\n');
    }
}

const source = asScript(fs.readFileSync(copy, 'utf8'));
try {
    new vm.Script(`async () => {\n${source}\n}`, {filename: fileName, lineOffset: -1});
} catch (error) {
    const quoted = error.stack.split('\n').slice(1, 3).join('\n ');
    print(`${fileName}:${describe(error).replace(' ', ': error: ')}\n ${quoted}`);
    process.exit(65);
}
(job ? serve : writeOutline)(findDeclarations(source));
process.exit(0);
