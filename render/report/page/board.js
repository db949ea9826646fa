// Draws the part of the board that is in view, with robots, their chases and marks on top.

const MIN_GRIDDED_CELL = 7;  // CSS pixels, as are the next two
const MIN_ROBOT_RADIUS = 3.5;
const WATERMARK_SPACING = 10;
const ROBOT_RADIUS = 0.4;  // cells, as is the next
const WATERMARK_RADIUS = 0.22;
const MAX_NAMED_ROBOTS = 6;
const VEIL_OPACITY = 0.5;
const MAX_SEATS_WITHOUT_WATERMARKS = 2;
/** A colour "#rrggbb" as ImageData holds it. */
function packColor(color) {
    const channels = [1, 3, 5].map(at => parseInt(color.slice(at, at + 2), 16));
    return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

class BoardView {
    constructor(player, zoom) {
        this.player = player;
        this.match = player.match;
        this.zoom = zoom;
        this.canvas = byId('board');
        this.pen = this.canvas.getContext('2d');

        const size = this.match.size;
        this.image = new ImageData(size, size);
        this.cellCanvas = html('canvas', {width: size, height: size});
        this.markers = new Map(this.match.seats.map(seat => [seat, new Path2D(seat.marker)]));
        this.readColors();

        const draw = () => this.draw();
        player.addEventListener('change', draw);
        zoom.addEventListener('change', draw);
        byId('overlay').addEventListener('change', draw);
        new ResizeObserver(draw).observe(this.canvas);
        for (const medium of ['print', '(prefers-color-scheme: dark)']) {
            matchMedia(medium).addEventListener('change', () => {
                this.readColors();
                this.draw();
            });
        }
    }

    readColors() {
        const style = getComputedStyle(document.documentElement);
        const read = name => style.getPropertyValue(`--${name}`).trim();
        this.blank = read('blank');
        this.ink = read('ink');
        this.seatColors = new Map();
        this.palette = new Uint32Array(128).fill(packColor(this.blank));
        for (const {letter} of this.match.seats) {
            this.seatColors.set(letter, read(`seat-${letter}`));
            this.palette[letter.charCodeAt(0)] = packColor(read(`paint-${letter}`));
            this.palette[letter.toUpperCase().charCodeAt(0)] = packColor(read(`fill-${letter}`));
        }
    }

    draw() {
        const {left, top, span} = this.zoom;
        const width = Math.max(1, Math.round(this.canvas.clientWidth * devicePixelRatio));
        const scale = width / span;
        this.canvas.width = this.canvas.height = width;
        this.canvas.setAttribute('aria-label', `The board after round ${this.player.round}`);
        this.drawCells(scale);
        if (scale >= MIN_GRIDDED_CELL * devicePixelRatio) {
            this.drawGrid(scale);
        }
        // From here on a unit is a cell, and whole numbers are cells' centres.
        this.pen.scale(scale, scale);
        this.pen.translate(0.5 - left, 0.5 - top);
        this.pen.lineJoin = this.pen.lineCap = 'round';
        this.pixel = devicePixelRatio / scale;
        this.radius = Math.max(ROBOT_RADIUS, MIN_ROBOT_RADIUS * this.pixel);
        this.drawWatermarks();
        this.drawRobots();
        if (byId('overlay').checked) {
            this.drawEpisodes();
        }
        if (this.player.mark !== NO_MARK) {
            this.drawMark(this.match.marks[this.player.mark]);
        }
        if (this.player.picked !== NO_ROBOT) {
            this.drawPicked(this.player.picked);
        }
    }

    /** `scale` is the canvas's pixels to a cell. */
    drawCells(scale) {
        const pixels = new Uint32Array(this.image.data.buffer);
        const cells = this.player.replay.cells;
        for (let place = 0; place < cells.length; place++) {
            pixels[place] = this.palette[cells[place]];
        }
        this.cellCanvas.getContext('2d').putImageData(this.image, 0, 0);
        // Cells smaller than a pixel are blended, or some would vanish.
        this.pen.imageSmoothingEnabled = scale < 1;
        this.pen.imageSmoothingQuality = 'high';
        const side = this.match.size * scale;
        this.pen.drawImage(
            this.cellCanvas, -this.zoom.left * scale, -this.zoom.top * scale, side, side);
    }

    drawGrid(scale) {
        const width = this.canvas.width;
        this.pen.fillStyle = 'rgb(128 128 128 / 14%)';
        for (let line = 1; line < this.match.size; line++) {
            this.pen.fillRect(Math.round((line - this.zoom.left) * scale), 0, 1, width);
            this.pen.fillRect(0, Math.round((line - this.zoom.top) * scale), width, 1);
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
                if (owner && this.zoom.shows({x, y})) {
                    const place = new DOMMatrix().translate(x, y).scale(WATERMARK_RADIUS);
                    dots.addPath(this.markers.get(owner), place);
                }
            }
        }
        this.pen.fillStyle = this.blank;
        this.pen.globalAlpha = 0.6;
        this.pen.fill(dots);
        this.pen.globalAlpha = 1;
    }

    /** Strokes with a halo, so that the line shows on any cell. */
    outline(path, color, pixels) {
        for (const [style, width] of [[this.blank, pixels + 1.5], [color, pixels]]) {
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
        this.outline(shaft, this.ink, 1.1);
        this.pen.setLineDash([]);
        const head = new Path2D();
        head.moveTo(...back(tip, this.radius, 0.5));
        head.lineTo(...tip);
        head.lineTo(...back(tip, this.radius, -0.5));
        this.outline(head, this.ink, 1.1);
    }

    drawCounterStop({x, y}) {
        const ring = new Path2D();
        ring.arc(x, y, this.radius + 4 * this.pixel, 0, 2 * Math.PI);
        this.outline(ring, this.ink, 1.1);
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
        this.outline(corners, this.ink, 1.1);
    }

    drawEvasion({x, y}) {
        const reach = this.radius * 1.3 + 5 * this.pixel;
        const diamond =
            new Path2D(`M${x - reach} ${y}L${x} ${y - reach}L${x + reach} ${y}L${x} ${y + reach}z`);
        this.outline(diamond, this.ink, 1.1);
    }

    drawEpisodes() {
        const positions = this.player.replay.robots;
        positions.forEach((at, robot) => {
            const episode = this.match.episodeAt(robot, this.player.round);
            if (episode?.kind === 'counter-stop') {
                this.drawCounterStop(at);
            } else if (episode?.kind === 'standoff') {
                this.drawStandoff(at);
            } else if (episode?.kind === 'evade') {
                this.drawEvasion(at);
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
        this.outline(path, this.ink, 1.5);
        this.pen.fillStyle = this.seatColors.get(seat.letter);
        this.pen.fill(path);
    }

    drawPicked(robot) {
        const at = this.player.replay.robots[robot];
        const ring = new Path2D();
        ring.arc(at.x, at.y, this.radius + 7 * this.pixel, 0, 2 * Math.PI);
        this.outline(ring, this.ink, 2);
        this.drawName(robot);
    }

    /** Above the robot, or below it at the top of the view. */
    drawName(robot) {
        const {x, y} = this.player.replay.robots[robot];
        const {left, top, span} = this.zoom;
        const [margin, reach] = [12 * this.pixel, this.radius + 17 * this.pixel];
        const isAtTop = y + 0.5 - reach - margin < top;
        if (!this.zoom.shows({x, y})) {
            return;
        }
        this.pen.save();
        this.pen.translate(
            clamp(x, left - 0.5 + margin, left + span - 0.5 - margin),
            isAtTop ? y + reach : y - reach);
        this.pen.scale(this.pixel, this.pixel);
        Object.assign(this.pen, {
            font: 'bold 12px system-ui, sans-serif',
            textAlign: 'center',
            textBaseline: 'middle',
            lineWidth: 4,
            strokeStyle: this.blank,
            fillStyle: this.ink,
        });
        this.pen.strokeText(this.match.robotName(robot), 0, 0);
        this.pen.fillText(this.match.robotName(robot), 0, 0);
        this.pen.restore();
    }

    /** Veils all of the board but what a statement speaks of, and draws a line around that. */
    drawMark({robots, areas}) {
        const shapes = new Path2D();
        const room = Math.max(0.5, 5 * this.pixel);
        for (const [left, top, right, bottom] of areas) {
            shapes.rect(left - room, top - room, right - left + 2 * room, bottom - top + 2 * room);
        }
        for (const {x, y} of robots.map(robot => this.player.replay.robots[robot])) {
            const radius = this.radius + 7 * this.pixel;
            shapes.moveTo(x + radius, y);
            shapes.arc(x, y, radius, 0, 2 * Math.PI);
        }
        this.drawVeil(shapes);
        this.outline(shapes, this.ink, 2);
        robots.slice(0, MAX_NAMED_ROBOTS).forEach(robot => this.drawName(robot));
    }

    drawVeil(holes) {
        const {width, height} = this.canvas;
        const veil = html('canvas', {width, height}).getContext('2d');
        veil.fillStyle = this.blank;
        veil.fillRect(0, 0, width, height);
        veil.globalCompositeOperation = 'destination-out';
        veil.setTransform(this.pen.getTransform());
        veil.fill(holes);
        this.pen.save();
        this.pen.resetTransform();
        this.pen.globalAlpha = VEIL_OPACITY;
        this.pen.drawImage(veil.canvas, 0, 0);
        this.pen.restore();
    }
}
