// A first bot for Rectangles: each robot draws a square, then moves on to draw another.
//
// Play it:    rect record match 'mine=cmd:node starter.js' random
// Debug it:   rect replay feed last --seat 0 > feed.txt; node inspect starter.js feed.txt
"use strict";

const fs = require("fs");
const readline = require("readline");

const SIDE = 4; // moves along each side of a square

class Bot {
    constructor(game) {
        this.size = game.size;
        this.seat = game.you;
        this.side = Math.min(SIDE, this.size - 1);
        this.state = game.seed % 2 ** 32;
        this.plans = Array.from({length : game.robots}, () => []);
    }

    // Math.random takes no seed, and with the seed a match can be played again.
    randomBelow(bound) {
        this.state = (this.state * 1664525 + 1013904223) % 2 ** 32;
        return Math.floor((this.state / 2 ** 32) * bound);
    }

    pickCorner() {
        const room = this.size - this.side;
        return [ this.randomBelow(room), this.randomBelow(room) ];
    }

    place() {
        return this.plans.map(() => this.pickCorner().join(",")).join(" ");
    }

    // A square from here if it fits and would score, else a walk to somewhere new.
    plan(robot, [ x, y ], board) {
        const steps = (move, count) => move.repeat(Math.max(count, 0));
        const fits = Math.max(x, y) + this.side < this.size;
        if (fits && !/[A-Z]/.test(board[y + 1][x + 1])) { // a capital is a filled cell
            return [..."ESWN" ].flatMap((move) => [...steps(move, this.side)]);
        }
        const [toX, toY] = this.pickCorner();
        console.log(`note robot ${robot} heads for ${toX},${toY}`);
        const across = steps("E", toX - x) + steps("W", x - toX);
        return [...(across + steps("S", toY - y) + steps("N", y - toY) || ".") ];
    }

    move(robots, board) {
        robots.forEach((point, robot) => {
            if (this.plans[robot].length === 0) {
                this.plans[robot] = this.plan(robot, point, board);
            }
        });
        return this.plans.map((plan) => plan.shift()).join("");
    }
}

function main() {
    const input = process.argv[2] ? fs.createReadStream(process.argv[2]) : process.stdin;
    const robots = []; // by seat
    let board = [];    // board[y][x]
    let bot;
    readline.createInterface({input}).on("line", (line) => {
        const [keyword, ...words] = line.split(" ");
        if (keyword === "game") {
            const pairs = words.map((word) => word.split("="));
            bot = new Bot(Object.fromEntries(pairs.map(([ key, value ]) => [key, Number(value)])));
        } else if (keyword === "place") {
            console.log(bot.place());
        } else if (keyword === "round") {
            board = [];
        } else if (keyword === "robots") {
            robots[Number(words[0])] = words.slice(1).map((word) => word.split(",").map(Number));
        } else if (keyword === "row") {
            board.push(words[0]);
        } else if (keyword === "go") {
            console.log(bot.move(robots[bot.seat], board));
        }
    });
}

main();
