"""The benchmark's cases. scripts/bench runs this with a scratch folder that holds the program."""
import base64
import json
import os
import random
import shutil
import struct
import subprocess
import sys
import time
import zipfile
import zlib
from pathlib import Path

from desk import Desk, middle, now, rate

work, wanted = Path(sys.argv[1]), sys.argv[2:]
spinoff = str(work / "spinoff")
MILLION = 1_000_000
os.chdir(work)


def report(name, measure):
    if not wanted or any(word in name for word in wanted):
        print(f"{name:<48}", "  ".join(f"{value} {unit}" for unit, value in measure().items()), flush=True)


def names(count, weighted=False):
    """A file of invented names, different on every run so that nothing can be tuned to it."""
    path = work / f"{count}.{'csv' if weighted else 'txt'}"
    if not path.exists():
        sounds = [c + v for c in "bdfghjklmnprstvz" for v in "aeiou"]
        def word():
            return "".join(random.choices(sounds, k=random.randint(2, 4))).title()
        with path.open("w") as out:
            out.write("Name,Tickets\n" if weighted else "")
            out.writelines(f"{word()} {word()}" + (f",{random.randint(1, 20)}\n" if weighted else "\n") for _ in range(count))
    return str(path)


def generate_staff_rows(count):
    """Yields a header and count rows with an ID and columns to keep."""
    yield ["Name", "Staff number", "Department", "Gender", "Score"]
    with open(names(count)) as source:
        for index, name in enumerate(source):
            yield [name.strip(), f"E{index:07}", random.choice(["Sales", "Design", "Finance", "Stores"]),
                   random.choice("FM"), str(random.randint(30, 99))]


def write_staff(count, extension="csv"):
    """Returns the path of a table of count staff, as a .csv, .xlsx or .ods file."""
    path = work / f"staff-{count}.{extension}"
    if path.exists():
        return str(path)
    rows = generate_staff_rows(count)
    if extension == "csv":
        with path.open("w") as out:
            out.writelines(",".join(row) + "\n" for row in rows)
        return str(path)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        if extension == "xlsx":
            schemas = "http://schemas.openxmlformats.org"
            main, relations = f"{schemas}/spreadsheetml/2006/main", f"{schemas}/officeDocument/2006/relationships"
            for name, kind, target in (("_rels/.rels", "officeDocument", "xl/workbook.xml"),
                                       ("xl/_rels/workbook.xml.rels", "worksheet", "worksheets/sheet1.xml")):
                archive.writestr(name, f'<Relationships xmlns="{schemas}/package/2006/relationships">'
                                 f'<Relationship Id="r1" Type="{relations}/{kind}" Target="{target}"/></Relationships>')
            archive.writestr("xl/workbook.xml", f'<workbook xmlns="{main}" xmlns:r="{relations}">'
                             '<sheets><sheet name="Staff" sheetId="1" r:id="r1"/></sheets></workbook>')
            part, head, tail = "xl/worksheets/sheet1.xml", f'<worksheet xmlns="{main}"><sheetData>', "</sheetData></worksheet>"
            row_format, cell_format = "<row>{}</row>", '<c t="inlineStr"><is><t>{}</t></is></c>'
        else:
            archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet", zipfile.ZIP_STORED)
            spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text"))
            part, head = "content.xml", f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Staff">'
            tail = "</table:table></office:spreadsheet></office:body></office:document-content>"
            row_format, cell_format = "<table:table-row>{}</table:table-row>", "<table:table-cell><text:p>{}</text:p></table:table-cell>"
        with archive.open(part, "w") as out:
            out.write(head.encode())
            for row in rows:
                out.write(row_format.format("".join(map(cell_format.format, row))).encode())
            out.write(tail.encode())
    return str(path)


def write_windows_1252(count):
    with open(names(count)) as source, open("1252.txt", "w", encoding="cp1252") as out:
        out.writelines(line.replace("e", "é") if index % 1000 == 999 else line for index, line in enumerate(source))
    return "1252.txt"


def write_stock(count):
    with open(names(count, True)) as source, open("stock.csv", "w") as out:
        out.writelines(line.replace("Name,Tickets", "Prize,Stock") for line in source)
    return "stock.csv"


def list_raffle_flags(count):
    Path("prizes.csv").write_text("Prize,Quantity,Eligible\nTrip,1,\nLunch,5,Department=Sales\nMug,20,\n")
    return [write_staff(count), "--prizes", "prizes.csv", "--id-column", "Staff number", "--weight-column", "none"]


def read_first_name(count):
    with open(names(count)) as source:
        return source.readline().strip()


def run_to_file(path, *words):
    """Runs a command whose last flag names the output file path, and returns path."""
    Path(path).unlink(missing_ok=True)
    subprocess.run([spinoff, *words, path], check=True, capture_output=True)
    return path


def command(*words, given=None):
    def once():
        start = now()
        with open(given or os.devnull) as source:
            child = subprocess.Popen(words, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            raise RuntimeError(f"{words} failed")
        return {"ms": round((now() - start) * 1000), "MB": round(usage.ru_maxrss / 1024)}
    return middle(once)


def receipt(*pool):
    Path("receipt.json").unlink(missing_ok=True)
    subprocess.run([spinoff, "draw", *pool, "--public-receipt", "receipt.json"], check=True, capture_output=True)
    return "receipt.json"


def games(count):
    # A child's peak memory starts from this process's, so nothing large is ever held here.
    with open("games.txt", "w") as out:
        out.writelines("30+15 15+30 65\n" for _ in range(count))
    return "games.txt"


def commands():
    def case(name, words, given=lambda: None):
        report("command: " + name, lambda: command(spinoff, *words(), given=given()))
    case("score one game", lambda: ["score", "30+15", "15+30", "65"])
    case("score 1,000,000 games", lambda: ["score", "-"], lambda: games(MILLION))
    for players in ("3", "12"):
        case(f"odds, {players} players", lambda: ["odds", "--players", players])
        case(f"simulate 100,000,000, {players} players", lambda: ["simulate", "--players", players, "--games", "1e8"])
    for count in (30, 100_000, MILLION):
        case(f"list {count:,} lines", lambda: ["list", names(count)])
    case("draw 10 of 45", lambda: ["draw", "--from", "1-45", "--pick", "10"])
    case("draw 1,000,000 of 10^9", lambda: ["draw", "--from", "1-1000000000", "--pick", str(MILLION)])
    report("peer: shuf, draw 1,000,000 of 10^9", lambda: command("shuf", "-i", "1-1000000000", "-n", str(MILLION)))
    case("draw 1,000 of 1,000,000 weighted", lambda: ["draw", names(MILLION, True), "--pick", "1000"])
    case("draw 1,000 of 1,000,000 weighted, public receipt",
         lambda: ["draw", names(MILLION, True), "--pick", "1000", "--public-receipt", os.devnull])
    for count in (100_000, MILLION):
        case(f"draw all of {count:,} weighted", lambda: ["draw", names(count, True), "--pick", str(count)])
    case("verify 3 of 5,000", lambda: ["verify", receipt("--from", "1-5000", "--pick", "3")])
    case("verify 1,000 of 1,000,000 weighted", lambda: ["verify", receipt(names(MILLION, True), "--pick", "1000")])
    no_weights = ("--weight-column", "none")
    for count in (400, 100_000):
        for extension in ("xlsx", "ods"):
            case(f"list {count:,} rows of {extension}", lambda: ["list", write_staff(count, extension), *no_weights])
    case("list 1,000,000 lines of Windows-1252", lambda: ["list", write_windows_1252(MILLION)])
    for count in (400, MILLION):
        case(f"list {count:,} rows, IDs, kept columns", lambda: [
            "list", write_staff(count), *no_weights, "--id-column", "2", "--keep-column", "3", "--keep-column", "4",
            "--where", "Department!=Stores"])
        def list_lock_words():
            return ["lock", *list_raffle_flags(count), "--source", "dice:10", "--out"]
        def save_full_receipt():
            return run_to_file("full.json", "draw", *list_raffle_flags(count), "--receipt")
        case(f"raffle of {count:,}: lock", lambda: [*list_lock_words(), os.devnull])
        case(f"raffle of {count:,}: draw --lock", lambda: [
            "draw", "--lock", run_to_file("lock.json", *list_lock_words()), "--public", "3141526535"])
        case(f"raffle of {count:,}: verify, near matches", lambda: ["verify", save_full_receipt(), "--name", "Baba Dido"])
        case(f"raffle of {count:,}: save a proof", lambda: [
            "verify", save_full_receipt(), "--name", read_first_name(count), "--save-proof", os.devnull])
    for group_count, size, round_count in ((8, 4, 8), (7, 4, 6), (10, 3, 12)):
        case(f"teams {group_count} × {size}, {round_count} rounds", lambda: [
            "teams", names(group_count * size), "--size", str(size), "--rounds", str(round_count)])
    case("teams of 1,000 in eights, two columns", lambda: [
        "teams", write_staff(1000), "--size", "8", "--balance", "Gender", "--balance", "Score"])
    for max_price in ("2000", "4000"):
        case(f"One Bid up to {max_price}", lambda: ["odds", "--game", "one-bid", "--max-price", max_price])


def fresh(*flags):
    shutil.rmtree("data", ignore_errors=True)
    return [spinoff, "--data", "data", *flags]


def build_png(width, height):
    """Returns a PNG file of random vertical bands."""
    def build_chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    row = b"\0" + b"".join(random.randbytes(3) * 16 for _ in range(width // 16))
    return (b"\x89PNG\r\n\x1a\n" + build_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + build_chunk(b"IDAT", zlib.compress(row * height)) + build_chunk(b"IEND", b""))


def write_photo_wheel(photo_count):
    entries = [{"text": f"Person {index}", "image": "data:image/png;base64," + base64.b64encode(build_png(768, 1024)).decode()}
               for index in range(photo_count)]
    Path("photos.wheel").write_text(json.dumps({"entries": entries}))
    return "photos.wheel"


def save_branding(desk):
    """Stores a theme with a 4K background and a logo in the data directory."""
    with zipfile.ZipFile("branded.spinoff-theme", "w") as archive:
        archive.writestr("background.png", build_png(3840, 2160))
        archive.writestr("logo.png", build_png(512, 512))
        pictures = {"background": "background.png", "logo": "logo.png"}
        archive.writestr("spinoff-theme.json", json.dumps({"version": 1, "title": "Ball", "pictures": pictures}))
    desk.launch([spinoff, "--data", "data", "branded.spinoff-theme"], quiet=3)
    desk.press("ctrl+Return", quiet=2)


def open_projector(desk):
    """Puts the projector window at 1920×1080 to the right of the main window."""
    desk.do("ctrl+p")
    desk.xdotool("search", "--name", "projector", "windowmove", "1280", "0", "windowsize", "1920", "1080", "sleep", "2").wait()
    desk.left = 1280


def spin(desk, *flags, before_start=None, before_spin=None):
    """A first start, and the first two seconds of a spin."""
    def once():
        arguments = fresh(*flags)
        if before_start:
            before_start(desk)
        start = desk.launch(arguments, quiet=6 if before_start else 1)
        if before_spin:
            before_spin(desk)
        idle, cpu_start_ms = desk.cpu_per_cent(1), desk.read_app_cpu_ms()
        frames = desk.press("space", longest=2)
        cpu_ms = desk.read_app_cpu_ms() - cpu_start_ms
        return {"ms to a frame": round(start[0]), "ms to still": round(start[-1]), "% idle": idle, "ms to motion": round(frames[0]),
                "fps": rate(frames), "app ms a frame": round(cpu_ms / len(frames), 1), "MB": desk.megabytes(), "MB at most": desk.peak_megabytes()}
    return middle(once, 3)


def answer(desk, flags, steps, key):
    """How long the window takes over one key."""
    desk.launch(fresh("--pace", "instant", *flags))
    desk.do(*steps)
    frames = desk.press(key, quiet=1.5)
    return {"ms to answer": round(frames[0]), "ms to finish": round(frames[-1]), "MB at most": desk.peak_megabytes()}


def measure_key(desk, key):
    frames = desk.press(key, quiet=2)
    return {"ms to finish": round(frames[-1]), "MB at most": desk.peak_megabytes()}


def preview_file(desk, path):
    desk.launch(fresh("--screen", "wheel"))
    desk.do("ctrl+o", ":" + path, "F15")
    return measure_key(desk, "Return")


def update_list(desk, count):
    """Opens a file again after every tenth name in it has changed, and times the comparison."""
    path = shutil.copy(names(count), work / "roster.txt")
    desk.launch(fresh(str(path)), quiet=2)
    with open(names(count)) as source, open(path, "w") as out:
        out.writelines(line.rstrip() + "n\n" if index % 10 == 0 else line for index, line in enumerate(source))
    desk.do("ctrl+o", f":{path}", "F15")
    return measure_key(desk, "Return")


def draw_raffle(desk, count):
    desk.launch(fresh("--pace", "instant", names(count, True), "--screen", "draw"), quiet=3)
    for key in ("ctrl+Return", "space"):
        desk.press(key, quiet=3)
    desk.do(":3141526535")
    return measure_key(desk, "Return")


def measure_show(desk):
    """Returns the frame rate of the busiest second of One Bid's reveal, which includes the winner's confetti."""
    desk.launch(fresh("--screen", "show", "--fullscreen"))
    desk.do("space", ":Ann,Bo,Cy,Di,Ed,Flo,Gus,Hal,Ivy", "ctrl+Return", *["F15"] * 6, "space", *["F15"] * 9, "space", "F15")
    desk.do(*[step for bid in "1234" for step in (":" + bid, "Return")], "F15")
    frames = desk.press("space", quiet=2, longest=9)
    return {"fps": max(sum(start <= at < start + 1000 for at in frames) for start in frames), "MB": desk.megabytes()}


def many_spins(desk):
    desk.launch(fresh(names(1000), "--pace", "instant"))
    memory = {}
    for spins in range(1, 501):
        desk.xdotool("key", "space").wait()
        time.sleep(0.33)  # A result ignores keys for 300 ms.
        if spins in (100, 300, 500):
            memory[f"MB after {spins}"] = desk.megabytes()
    return memory


def spin_while_simulating(desk):
    desk.launch(fresh("--screen", "spin", "--display", "stage"))
    # Tab does not reach the menu of sizes in a fixed number of steps, so it is clicked.
    desk.do("ctrl+6")
    desk.xdotool("mousemove", "1080", "290", "click", "1", "sleep", "0.5", "key", *["Down"] * 11, "Return", "mousemove", "600", "1").wait()
    desk.do("space", "ctrl+2")
    time.sleep(6)
    return {"% CPU": desk.cpu_per_cent(1), "fps": rate(desk.press("space", longest=2))}


def window():
    players = ("--names", "Ann,Bo,Cy")
    for size, extra in (("1280x720", ()), ("1920x1080", ("--fullscreen",))):
        with Desk(work, size) as desk:
            if not extra:
                report("window: Showdown on the Prime", lambda: spin(desk, *players))
            report(f"window: Showdown on the Stage, {size}", lambda: spin(desk, *players, "--display", "stage", *extra))
            for count in (12, 100, 1000, 10_000, MILLION):
                report(f"window: wheel of {count:,}, {size}", lambda: spin(desk, names(count), "--display", "stage", *extra))
    stage = ("--display", "stage", "--fullscreen")
    for size in ("1920x1080", "3840x2160"):
        with Desk(work, size) as desk:
            for renderer in ("software", "gpu"):
                flags = (*stage, "--renderer", renderer)
                for count in (37, MILLION):
                    report(f"renderer: {renderer}, {count:,}, {size}", lambda: spin(desk, names(count), *flags))
    with Desk(work, "1920x1080") as desk:
        for theme in ("gala", "classroom", "high-contrast"):
            report(f"stage: {theme}", lambda: spin(desk, names(37), *stage, "--theme", theme))
        report("stage: One Bid", lambda: measure_show(desk))
        report("stage: background and logo", lambda: spin(desk, names(37), *stage, before_start=save_branding))
        report("stage: 30 photos", lambda: spin(desk, write_photo_wheel(30), *stage, before_spin=lambda _: time.sleep(6)))
    with Desk(work, "3200x1080") as desk:
        report("stage: both windows", lambda: spin(desk, names(37), "--display", "stage", before_spin=open_projector))
    with Desk(work, "1280x720") as desk:
        def case(name, flags, steps, key):
            report("window: " + name, lambda: answer(desk, flags(), steps, key))
        case("coach, 12 players", lambda: ["--names", ",".join("ABCDEFGHIJKL"), "--display", "stage"], [], "c")
        case("sample of 10", lambda: ["--screen", "draw"], [":45", "Return", ":10"], "Return")
        case("sample of 1,000,000", lambda: ["--screen", "draw"], [":1000000000", "Return", ":1000000"], "Return")
        case("a guess", lambda: ["--screen", "guess"], [":100", "Return", ":50"], "Return")
        case("opening Odds", lambda: [], [], "ctrl+6")
        for count in (30, MILLION):
            case(f"opening the editor on {count:,}", lambda: [names(count)], [], "e")
            case(f"searching {count:,}", lambda: [names(count)], ["e"], "x")
            case(f"locking a raffle of {count:,}", lambda: [names(count, True), "--screen", "draw"], ["ctrl+Return", "F15", "F15", "F15"], "space")
        case("the whole calculator", lambda: [], [], "ctrl+k")
        case("the key help", lambda: [], [], "F1")
        case("the Stage's look", lambda: [], [], "ctrl+t")
        case("opening the projector", lambda: [], [], "ctrl+p")
        for count, extension in ((400, "xlsx"), (100_000, "xlsx"), (100_000, "ods"), (MILLION, "csv")):
            report(f"window: previewing {count:,} rows of {extension}", lambda: preview_file(desk, write_staff(count, extension)))
        for count in (30, MILLION):
            report(f"window: stock wheel of {count:,}", lambda: spin(desk, write_stock(count), "--display", "stage"))
            case(f"removing a winner of {count:,}", lambda: [names(count), "--display", "stage"], ["space", "F15"], "Delete")
            report(f"window: a changed file of {count:,}", lambda: update_list(desk, count))
            report(f"window: drawing a raffle of {count:,}", lambda: draw_raffle(desk, count))
        for count in (35, 2000):
            case(f"attendance of {count:,}", lambda: [names(count)], [], "a")
            case(f"times called of {count:,}", lambda: [names(count)], [], "t")
        case("starting a show", lambda: ["--screen", "show"], ["space", ":Ann"], "ctrl+Return")
        report("window: 500 spins", lambda: many_spins(desk))
        report("window: a spin while simulating", lambda: spin_while_simulating(desk))


commands()
window()
