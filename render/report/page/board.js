// The board: a canvas that is exactly the cells, with robots and their chases on top.

const MIN_GRIDDED_CELL = 7;  // CSS pixels, as are the next three
const MIN_ROBOT_RADIUS = 3.5;
const POINTER_REACH = 10;
const WATERMARK_SPACING = 10;
const ROBOT_RADIUS = 0.4;  // cells, as is the next
const WATERMARK_RADIUS = 0.22;
const MAX_SEATS_WITHOUT_WATERMARKS = 2;
const HEADINGS = {
    'N': 'is heading north',
    'E': 'is heading east',
    'S': 'is heading south',
    'W': 'is heading west',
    '.': 'did not move'
};

/** A colour "#rrggbb" as ImageData holds it. */
function packColor(color) {
    const channels = [1, 3, 5].map(at => parseInt(color.slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

class BoardView {
    constructor(player, theme) {
        this.player = player;
        this.match = player.match;
        this.theme = theme;
        this.canvas = byId('board');
        this.pen = this.canvas.getContext('2d');
        this.pointer = null;

        const size = this.match.size;
        this.image = new ImageData(size, size);
        this.cellCanvas = html('canvas', {width: size, height: size});
        this.palette = new Uint32Array(128).fill(packColor(theme.blank));
        for (const seat of this.match.seats) {
            this.palette[seat.letter.charCodeAt(0)] = packColor(seat.paint);
            this.palette[seat.letter.toUpperCase().charCodeAt(0)] = packColor(seat.fill);
        }
        this.markers = new Map(this.match.seats.map(seat => [seat, new Path2D(seat.marker)]));
        this.addCoordinates();
        this.listen();
    }

    addCoordinates() {
        const size = this.match.size;
        for (const number of tickValues(size - 1, 10)) {
            for (const side of ['columns', 'rows']) {
                const label = html('span', {}, number);
                label.style.setProperty('--at', `${100 * (number + 0.5) / size}%`);
                byId(side).append(label);
            }
        }
    }

    listen() {
        this.player.addEventListener('change', () => this.draw());
        byId('overlay').addEventListener('change', () => this.draw());
        new ResizeObserver(() => this.draw()).observe(this.canvas);
        this.canvas.addEventListener('pointermove', event => this.point(event));
        this.canvas.addEventListener('pointerleave', () => this.point(null));
        this.canvas.addEventListener('click', event => {
            this.player.selected = this.robotsNear(event)[0] ?? NO_ROBOT;
            this.pointer = event;
            this.player.announce();
        });
        addEventListener('scroll', () => this.point(null));
    }

    draw() {
        const size = this.match.size;
        const width = Math.max(1, Math.round(this.canvas.clientWidth * devicePixelRatio));
        this.canvas.width = this.canvas.height = width;
        this.canvas.setAttribute('aria-label', `The board after round ${this.player.round}`);
        this.drawCells(width);
        if (width / size >= MIN_GRIDDED_CELL * devicePixelRatio) {
            this.drawGrid(width);
        }
        // From here on a unit is a cell, and whole numbers are cells' centres.
        this.pen.scale(width / size, width / size);
        this.pen.translate(0.5, 0.5);
        this.pen.lineJoin = this.pen.lineCap = 'round';
        this.pixel = devicePixelRatio * size / width;
        this.radius = Math.max(ROBOT_RADIUS, MIN_ROBOT_RADIUS * this.pixel);
        this.drawWatermarks();
        this.drawRobots();
        if (byId('overlay').checked) {
            this.drawEpisodes();
        }
        if (this.player.selected !== NO_ROBOT) {
            this.drawSelection(this.player.selected);
        }
        if (this.pointer) {
            this.point(this.pointer);
        }
    }

    drawCells(width) {
        const pixels = new Uint32Array(this.image.data.buffer);
        const cells = this.player.replay.cells;
        for (let place = 0; place < cells.length; place++) {
            pixels[place] = this.palette[cells[place]];
        }
        this.cellCanvas.getContext('2d').putImageData(this.image, 0, 0);
        // Cells smaller than a pixel are blended, or some would vanish.
        this.pen.imageSmoothingEnabled = width < this.match.size;
        this.pen.imageSmoothingQuality = 'high';
        this.pen.drawImage(this.cellCanvas, 0, 0, width, width);
    }

    drawGrid(width) {
        this.pen.fillStyle = 'rgb(128 128 128 / 14%)';
        for (let line = 1; line < this.match.size; line++) {
            const at = Math.round(line * width / this.match.size);
            this.pen.fillRect(at, 0, 1, width);
            this.pen.fillRect(0, at, width, 1);
        }
    }

    /** Dots filled ground with its owner's shape, as figures do, for readers without colour. */
    drawWatermarks() {
        const {size, seats} = this.match;
        if (seats.length <= MAX_SEATS_WITHOUT_WATERMARKS || MIN_GRIDDED_CELL * this.pixel > 1) {
            return;
        }
        const step = Math.ceil(WATERMARK_SPACING * this.pixel);
        const owners = new Map(seats.map(seat => [seat.letter.toUpperCase().charCodeAt(0), seat]));
        const dots = new Path2D();
        for (let y = 0; y < size; y += step) {
            for (let x = y % (2 * step); x < size; x += 2 * step) {
                const owner = owners.get(this.player.replay.cells[y * size + x]);
                if (owner) {
                    const place = new DOMMatrix().translate(x, y).scale(WATERMARK_RADIUS);
                    dots.addPath(this.markers.get(owner), place);
                }
            }
        }
        this.pen.fillStyle = this.theme.blank;
        this.pen.globalAlpha = 0.6;
        this.pen.fill(dots);
        this.pen.globalAlpha = 1;
    }

    /** Strokes with a halo, so that the line shows on any cell. */
    outline(path, color, pixels) {
        for (const [style, width] of [[this.theme.blank, pixels + 1.5], [color, pixels]]) {
            this.pen.strokeStyle = style;
            this.pen.lineWidth = width * this.pixel;
            this.pen.stroke(path);
        }
    }

    drawArrow(from, to, isDashed) {
        const angle = Math.atan2(to.y - from.y, to.x - from.x);
        const back = (point, length, turn = 0) =>
            [point[0] - length * Math.cos(angle + turn),
             point[1] - length * Math.sin(angle + turn)];
        const tip = back([to.x, to.y], this.radius * 0.8);
        const shaft = new Path2D();
        shaft.moveTo(...back([from.x, from.y], -this.radius * 0.8));
        shaft.lineTo(...tip);
        this.pen.setLineDash(isDashed ? [3 * this.pixel, 4 * this.pixel] : []);
        this.outline(shaft, this.theme.ink, 1.1);
        this.pen.setLineDash([]);
        const head = new Path2D();
        head.moveTo(...back(tip, this.radius, 0.5));
        head.lineTo(...tip);
        head.lineTo(...back(tip, this.radius, -0.5));
        this.outline(head, this.theme.ink, 1.1);
    }

    drawCounterStop({x, y}) {
        const ring = new Path2D();
        ring.arc(x, y, this.radius + 4 * this.pixel, 0, 2 * Math.PI);
        this.outline(ring, this.theme.ink, 1.1);
    }

    drawStandoff({x, y}) {
        const reach = this.radius + 5 * this.pixel;
        const corners = new Path2D();
        for (const across of [-reach, reach]) {
            for (const down of [-reach, reach]) {
                corners.moveTo(x + across, y + down / 2);
                corners.lineTo(x + across, y + down);
                corners.lineTo(x + across / 2, y + down);
            }
        }
        this.outline(corners, this.theme.ink, 1.1);
    }

    drawEpisodes() {
        const positions = this.player.replay.robots;
        positions.forEach((at, robot) => {
            const episode = this.match.episodeAt(robot, this.player.round);
            if (episode?.kind === 'counter-stop') {
                this.drawCounterStop(at);
            } else if (episode?.kind === 'standoff') {
                this.drawStandoff(at);
            } else if (episode && episode.target !== NO_ROBOT) {
                const target = positions[episode.target];
                if (target.x !== at.x || target.y !== at.y) {
                    this.drawArrow(at, target, episode.kind === 'prowl');
                }
            }
        });
    }

    /** Rivals on one cell are drawn smaller, around its centre. */
    drawRobots() {
        const crowds = new Map();
        this.player.replay.robots.forEach(({x, y}, robot) => {
            const place = y * this.match.size + x;
            const crowd = crowds.get(place) ?? {x, y, seats: new Set()};
            crowd.seats.add(this.match.seatOf(robot));
            crowds.set(place, crowd);
        });
        for (const {x, y, seats} of crowds.values()) {
            const spread = seats.size > 1 ? this.radius * 0.6 : 0;
            [...seats].forEach((seat, i) => {
                const angle = 2 * Math.PI * (i / seats.size + 5 / 8);
                this.drawMarker(
                    seat, x + spread * Math.cos(angle), y + spread * Math.sin(angle),
                    this.radius - spread / 3);
            });
        }
    }

    drawMarker(seat, x, y, radius) {
        const path = new Path2D();
        path.addPath(this.markers.get(seat), new DOMMatrix([radius, 0, 0, radius, x, y]));
        this.outline(path, this.theme.ink, 1.5);
        this.pen.fillStyle = seat.color;
        this.pen.fill(path);
    }

    drawSelection(robot) {
        const {x, y} = this.player.replay.robots[robot];
        const ring = new Path2D();
        ring.arc(x, y, this.radius + 7 * this.pixel, 0, 2 * Math.PI);
        this.outline(ring, this.theme.ink, 2);
    }

    /** In cells, where whole numbers are centres. */
    locate(pointer) {
        const box = this.canvas.getBoundingClientRect();
        const scale = this.match.size / box.width;
        return {
            x: (pointer.clientX - box.left) * scale - 0.5,
            y: (pointer.clientY - box.top) * scale - 0.5
        };
    }

    /** The robots nearest to the pointer, if they are within its reach. */
    robotsNear(pointer) {
        const {x, y} = this.locate(pointer);
        const distances = this.player.replay.robots.map(at => Math.hypot(at.x - x, at.y - y));
        const nearest = Math.min(...distances, Math.max(0.5, POINTER_REACH * this.pixel));
        return this.match.robots.filter(robot => distances[robot] === nearest);
    }

    describeRobot(robot) {
        const round = this.player.round;
        const episode = this.match.episodeAt(robot, round);
        const doing = round === 0 ? 'starts here' : HEADINGS[this.player.replay.step(robot, round)];
        return episode ? this.match.describeEpisode(episode) :
                         [this.match.describeRobot(robot, doing)];
    }

    describeNote(seat) {
        const [round, text] = latest(seat.notes, this.player.round) ?? [];
        if (text === undefined) {
            return [];
        }
        return [
            html('p', {class: 'detail'}, `Note from seat ${seat.letter} in round ${round}:`),
            html('p', {class: 'note', dir: 'auto'}, text),
        ];
    }

    describeCell({x, y}) {
        const size = this.match.size;
        const [column, row] = [x, y].map(value => clamp(Math.round(value), 0, size - 1));
        const letter = String.fromCharCode(this.player.replay.cells[row * size + column]);
        const owner = letter.toLowerCase();
        const state =
            letter === '.' ? 'blank' : `${letter === owner ? 'painted' : 'filled'} by ${owner}`;
        return html('p', {class: 'detail'}, `Cell ${column},${row}: ${state}`);
    }

    point(pointer) {
        const MAX_LISTED = 6;
        this.pointer = pointer;
        if (!pointer) {
            hideTooltip();
            return;
        }
        const robots = this.robotsNear(pointer);
        const listed = robots.slice(0, MAX_LISTED);
        const seats = new Set(listed.map(robot => this.match.seatOf(robot)));
        const unlisted = robots.length - listed.length;
        showTooltip(pointer, [
            ...listed.flatMap(robot => this.describeRobot(robot)),
            ...unlisted > 0 ? [html('p', {}, `and ${unlisted} more`)] : [],
            this.describeCell(this.player.replay.robots[robots[0]] ?? this.locate(pointer)),
            ...[...seats].flatMap(seat => this.describeNote(seat)),
        ]);
    }
}
