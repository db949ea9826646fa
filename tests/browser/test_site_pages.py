"""A site as a student meets it. tests/render/test_site.py tests its files."""

import functools
import http.server
import threading

from viewer import PHONE, PageTest

HOSTILE = "<img src onerror> 4"


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class SitePages(PageTest):
    def publish(self, *players, settings="3/2/14,2/3/14", games=3):
        self.rect("record", "tournament", "--name", "class", "--settings", settings,
                  "--games", games, *players or (f"{HOSTILE}=localized", "uber", "stopper", "army"))
        self.rect("render", "site", "--tournament", "class", "-o", "site")
        self.root = (self.folder / "site").as_uri() + "/"

    def open(self, **window):
        self.browser.open(self.root + "index.html", **window)

    def tearDown(self):
        super().tearDown()
        self.assertEqual([url for url in self.browser.requests()
                          if not url.startswith(self.root)], [])

    def row(self, table, player):
        place = self.texts(f"{table} tbody th bdi").index(player) + 1
        return f"{table} tbody tr:nth-child({place})"

    def column(self, number):
        return self.texts(f"#games tbody tr > :nth-child({number})")

    def test_a_student_finds_their_worst_loss(self):
        self.publish()
        margin, worst = self.sql("""
            SELECT own.score - max(other.score), own.match_id FROM seats own JOIN seats other
            ON other.match_id = own.match_id AND other.seat != own.seat WHERE own.player = ?
            GROUP BY own.match_id ORDER BY 1, 2""", HOSTILE)[0]
        self.open()
        self.browser.follow(self.row("#standings > div", HOSTILE) + " th a")
        self.assertEqual(self.texts("h1"), [HOSTILE])
        self.assertRegex(self.texts(".cards a")[0], f"Worst loss {-margin} .* Match {worst} ")
        self.browser.choose("[name=result]", "Lost")
        self.browser.click("[data-sort=margin] button")
        self.assertEqual(self.column(3)[0], f"−{-margin}")
        self.browser.leave(lambda: self.browser.click("#games tbody td:last-child"))
        self.assertIn(f"Match {worst}:", self.texts("h1")[0])
        self.browser.press("Home")
        self.browser.press("ArrowRight")
        self.assertEqual(self.round(), 1)

        self.browser.leave(self.browser.back)
        self.assertEqual(self.column(1)[0], str(worst))
        self.assertEqual(self.texts("[name=result] :checked"), ["Lost"])
        self.assertEqual(self.texts("img"), [])

    def test_a_loss_opens_on_the_students_own_reason(self):
        self.publish("mason", "localized", "uber", "random", settings="2/4/14", games=1)
        self.open()
        self.browser.follow(self.row("#standings > div", "random") + " th a")
        page = self.browser.value("location.href")
        for link in (".cards a", "#games tbody a"):
            self.browser.open(page)
            self.browser.follow(link)
            match = self.browser.value(r"location.pathname.match(/(\d+).html$/)[1]")
            own, default = (self.json("analyze", "review", match, "--no-experiments", *flags)
                            for flags in (("--seat", "random"), ()))
            self.assertNotEqual(own["reason"], default["reason"])
            [shown] = self.texts(".verdict details[open] p")
            self.assertIn(own["reason"].partition(" Nothing was tested")[0], shown)
            self.assertEqual(self.round(), own["decisive_round"])

    def test_each_count_leads_to_that_many_matches(self):
        self.publish()
        self.open()
        self.browser.click("#standings summary")
        cells = [self.row(table, "uber") + f" > :nth-child({column}) a"
                 for table in ("#standings > div", "#standings details:first-of-type")
                 for column in (3, 4, 6)] + [self.row("#roles", "uber") + " td a"]
        links = [self.browser.value(
            f"(a => a && [a.href, a.text])(document.querySelector('{cell}'))") for cell in cells]
        self.assertGreater(len(list(filter(None, links))), 4)
        for url, text in filter(None, links):
            self.browser.open(url)
            count = next(word for word in text.split() if word.isdigit())
            self.assertEqual(len(self.column(1)), int(count), url)
            self.assertLess(self.browser.value("games.getBoundingClientRect().top"), 300)

    def test_a_cell_of_the_matrix_leads_to_those_meetings(self):
        self.publish()
        self.open()
        cell = self.row("#head-to-head", "stopper") + " td a"
        ahead, level, behind = self.texts(cell)[0].split("–")
        self.browser.follow(cell)
        self.assertIn(f"{ahead} ahead, {level} level, {behind} behind", self.texts("#count")[0])
        [opponent] = self.texts("[name=against] :checked")
        self.assertEqual([opponent in names for names in self.column(4)],
                         [True] * (int(ahead) + int(level) + int(behind)))

    def test_a_long_list_is_sorted_whole_and_shown_in_part(self):
        self.publish("random", "localized", settings="1/2/6", games=210)
        self.open()
        self.browser.follow("#standings th a")
        self.assertEqual(len(self.column(1)), 200)
        for _ in range(2):
            self.browser.click("[data-sort=match] button")
        self.browser.click("#show-all")
        self.assertEqual(self.column(1), [str(match) for match in range(210, 0, -1)])

    def test_names_that_differ_at_their_ends_are_whole_on_a_phone(self):
        self.publish(*(f"Second_assignment_group_{n}=random" for n in (1, 2)), settings="1/2/6")
        self.open(**PHONE)
        self.assert_fits_the_window(PHONE["width"])
        self.assertEqual(self.browser.value("""[...document.querySelectorAll('th .player')].map(
            name => name.scrollWidth - name.clientWidth)"""), [0] * 6)

    def test_it_works_from_a_web_server_on_a_phone_in_the_dark(self):
        self.publish()
        handler = functools.partial(QuietHandler, directory=self.folder)
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        self.root = f"http://127.0.0.1:{server.server_port}/site/"
        self.open(scheme="dark", **PHONE)
        for link in ("#standings th a", ".cards a", "nav a"):
            self.assert_fits_the_window(PHONE["width"])
            self.assertEqual(self.browser.value("getComputedStyle(document.body).colorScheme"),
                             "dark")
            self.browser.follow(link)
        self.assertEqual(self.texts("h1"), ["class"])
