// The harness for JavaScript. runner.h has the protocol.
//
// A game's top level uses the page and starts its loop, so the file is not run as a whole. It is cut into its
// statements, and only the declarations that the function needs are run.
'use strict';
const fs = require('fs'), path = require('path'), util = require('util'), vm = require('vm');
const [copy, fileName, job, ...result] = process.argv.slice(2);

/** Makes a module into a plain script, line for line. */
function asScript(source) {
    const pattern = names => /^\*/.test(names) ? names.split(/\s/).pop()
        : `{${names.replace(/^\w+/, 'default: $&').replace(/\sas\b/g, ':').replace(/[{}]/g, '')}}`;
    return source.replace(/^#!.*/, '').replace(/\bimport\.meta\b/g, '({})')
        .replace(/^[ \t]*import\s+([\w*{][^;'"]*?)\s*from\s*(['"].*?['"])/gm,
                 (_, names, from) => `var ${pattern(names)} = require(${from})`)
        .replace(/^[ \t]*(import\s*['"].*|export\s*[{*][^;'"}]*}?(\s*from.*|['"].*)?)/gm, all => all.replace(/./g, ''))
        .replace(/^([ \t]*)export\s+default\s+(?=function\s*\(|[({])/gm, '$1var exported = ')
        .replace(/^([ \t]*)export\s+(default\s+)?/gm, '$1');
}

/** The error, if these lines are not whole statements. */
function syntaxError(text) {
    try {
        new vm.Script(`async () => {\n${text}\n}`, {filename: fileName, lineOffset: -1});
    } catch (error) {
        return error;
    }
}

const withoutComments = text => text.replace(/("(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')|\/\/.*|\/\*[^]*?\*\//g, '$1');
const indentOf = line => line.search(/\S/);

/** A statement ends before a line that is indented no more than its first, if it compiles up to there. */
function split(lines, offset) {
    const starts = [0];
    for (let i = 1; i < lines.length; i++) {
        const first = starts[starts.length - 1], indent = indentOf(lines[first]);
        if (/^\s*(?!else\b)[\w$(;/]/.test(lines[i]) && (indent < 0 || indentOf(lines[i]) <= indent) &&
            !syntaxError(lines.slice(first, i).join('\n')))
            starts.push(i);
    }
    return starts.map((first, i) => ({lines: lines.slice(first, starts[i + 1]), offset: offset + first}));
}

/** A game may be wrapped in a function, as in `window.onload = () => {`. Its inside counts as top level too. */
function findDeclarations(source) {
    const declarations = [], statements = split(source.split(/\r?\n/), 0);
    for (const {lines, offset} of statements) {
        const code = withoutComments(lines.join('\n')).trim();
        if (/^(;?[(!]|window\.|document\.|addEventListener|\$\().*{\s*$/.test(code.split('\n')[0])) {
            const end = lines.map(line => /^\s*}/.test(line)).lastIndexOf(true);
            if (end > 0)
                statements.push(...split(lines.slice(1, end), offset + 1));
        } else if (/^((async|function|class|const|let|var)\b|[\w$.]+\s*=[^=>])/.test(code)) {
            const head = /^(function|class)/.test(code) ? code.split(/[({]|\bextends\b/)[0] : code.split('=')[0];
            const defines = /^(function|class)\b|^[^=]*=\s*(function\b|class\b|{|\([^()]*\)\s*=>|[\w$]+\s*=>)/.test(code);
            const names = `${head} ${defines ? '' : code.match(/[\w$]+\s*=/g)}`.match(/(?<![.\w$])[\w$]+/g) || [];
            const text = lines.join('\n').replace(/^(\s*)(const|let)\b/, '$1var').replace(/^\s*class\s+([\w$]+)/, 'var $1 = $&');
            declarations.push({text, code, offset, names, harmless: defines || !code.includes('(')});
        }
    }
    return declarations.sort((a, b) => /^function/.test(b.code) - /^function/.test(a.code) || a.offset - b.offset);
}

function print(...things) {
    fs.writeSync(1, util.format(...things) + '\n');
}

const lent = {console: new Proxy({}, {get: () => print}), module: {exports: {}}, exports: {}, process, performance,
              require: require('module').createRequire(path.resolve(fileName))};
const top = vm.createContext({...lent});

function describe(error) {
    const place = String(error && error.stack).split('\n').find(line => line.includes(`${fileName}:`)) || ':0';
    const line = place.split(`${fileName}:`).pop().match(/\d+/);
    return `${line} ${String(error).split('\n')[0].slice(0, 300)}`;
}

/** If it fails, as one that uses the page does, any use of its names says why. */
function run(declaration) {
    try {
        vm.runInContext(declaration.text, top, {filename: fileName, lineOffset: declaration.offset});
    } catch (error) {
        const failure = {needs: error.needs || describe(error)};
        for (const name of declaration.names.filter(name => !(name in top)))
            Object.defineProperty(top, name, {get() { throw failure; }, configurable: true});
    }
}

/** Runs what a name needs, and what that needs, in the file's order. */
function runNeeds(declarations, name) {
    const needed = new Set([name]), declaring = new Map(), chosen = new Set();
    declarations.forEach(d => d.names.forEach(n => declaring.set(n, [...declaring.get(n) || [], d].slice(0, 100))));
    for (const each of needed)
        for (const d of (declaring.get(each) || []).filter(d => !chosen.has(d) && chosen.add(d)))
            d.code.match(/(?<![.\w$])[\w$]+/g).filter(word => !/^(function|class|const|let|var)$/.test(word))
                .forEach(word => needed.add(word));
    declarations.filter(d => chosen.has(d)).forEach(run);
}

/** Every function that an object has as its own, as `name(parameters) { body }`. */
function outlineOf(holder) {
    return Object.entries(Object.getOwnPropertyDescriptors(holder || {})).map(([name, {value}]) => {
        const text = typeof value === 'function' ? withoutComments(Function.prototype.toString.call(value)) : '';
        const arrow = /^(\([^()]*\)|[\w$]+)\s*=>\s*([^]*)/.exec(text);
        return !text || /^class\b/.test(text) || name === 'constructor' || !/^[\w$]+$/.test(name) ? ''
            : !arrow ? name + text.slice(text.indexOf('(')).replace(/\breturn\s*\n/g, 'return;')
            : `${name}(${arrow[1].replace(/[()]/g, '')}) ${arrow[2][0] === '{' ? arrow[2] : `{ return ${arrow[2]} }`}`;
    }).join('\n');
}

function writeOutline(declarations) {
    declarations.filter(d => d.harmless).forEach(run);
    const own = Object.entries(top).filter(([name, value]) => !(name in lent) && Object(value) === value);
    const scopes = own.map(([name, value]) =>
        `namespace ${name} {\n${outlineOf(value)}\n}\nclass ${name} {\n${outlineOf(value.prototype)}\n}`);
    fs.writeFileSync(`${copy}.outline`, [outlineOf(Object.fromEntries(own)), ...scopes].join('\n'));
}

function* readLines() {
    const bytes = Buffer.alloc(1 << 16);
    for (let rest = '', size; (size = fs.readSync(3, bytes)) > 0;) {
        const lines = (rest + bytes.latin1Slice(0, size)).split('\n');
        rest = lines.pop();
        yield* lines;
    }
}

function serve(declarations) {
    const [first, second] = job.split('.');
    runNeeds(declarations, first);
    const holder = second && top[first], prototype = holder && !holder[second] && holder.prototype;
    const chosen = second ? (prototype || holder)[second] : top[first];
    fs.writeSync(3, 'ready 0\n');
    for (const line of readLines()) {
        let answer;
        try {
            const values = JSON.parse(line).map(value =>
                prototype && value.constructor === Object ? Object.setPrototypeOf(value, prototype) : value);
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

const source = asScript(fs.readFileSync(copy, 'utf8')), error = !job && syntaxError(source);
if (error) {
    print(`${fileName}:${describe(error).replace(' ', ': error: ')}\n ${error.stack.split('\n').slice(1, 3).join('\n ')}`);
    process.exit(65);
}
(job ? serve : writeOutline)(findDeclarations(source));
process.exit(0);
