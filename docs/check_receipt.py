#!/usr/bin/env python3
"""Check a Spinoff receipt without Spinoff: python3 check_receipt.py RECEIPT.json [PROOF.json]

It follows receipts.md for versions 1 and 2, uses only the standard library, and shares no code with the app.
"""
import bisect
import copy
import hashlib
import itertools
import json
import math
import re
import sys
import unicodedata
from decimal import Decimal

TICKET = 10**6  # Weights count in millionths of a ticket.


def require(condition, problem):
    if not condition:
        raise ValueError(problem)


def digest(label, *fields, version=1):
    sha = hashlib.sha256()
    for field in (f"spinoff-draw-{version} {label}", *fields):
        data = str(field).encode()
        sha.update(len(data).to_bytes(8, "big") + data)
    return sha.hexdigest()


def words_from(seed):
    for counter in itertools.count():
        block = hashlib.sha256(bytes.fromhex(seed) + counter.to_bytes(8, "big")).digest()
        yield from (int.from_bytes(block[i:i + 8], "big") for i in (0, 8, 16, 24))


def below(n, words):
    return next(word % n for word in words if word < 2**64 - 2**64 % n)


def fold_name(name):
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())


class Tickets:
    def __init__(self, text):
        self.digests = digest("tickets", text), digest("weights")
        self.runs = []
        for run in text.split(", "):
            prefix, first, last = re.fullmatch(r"(\D*)(\d+)(?:-\1(\d+))?", run).groups()
            self.runs.append((prefix, len(first), int(last or first), int(last or first) - int(first) + 1))
        self.ends = list(itertools.accumulate(run[3] for run in self.runs))

    def name(self, index):
        i = bisect.bisect_right(self.ends, index)
        prefix, width, last, _ = self.runs[i]
        return prefix + str(last - (self.ends[i] - 1 - index)).zfill(width)

    def person(self, index):
        return index

    def draw(self, words, places):
        moved = {}
        for step in range(self.ends[-1]):
            position = step + below(self.ends[-1] - step, words)
            yield moved.get(position, position)
            moved[position] = moved.get(step, step)


class Entries:
    def __init__(self, entries, once_per):
        self.once_per = once_per
        self.names = [entry["name"] for entry in entries]
        self.weights = [int(entry["weight"] * TICKET) for entry in entries]
        require(self.weights == [entry["weight"] * TICKET for entry in entries], "a weight has over six decimals")
        require(min(self.weights) > 0, "a weight is not above 0")
        self.digests = digest("names", *self.names), digest("weights", *self.weights)

    def name(self, index):
        return self.names[index]

    def person(self, index):
        if self.once_per == "row":
            return index
        return fold_name(self.names[index])

    def draw(self, words, places):
        share = max(10**k for k in range(7) if all(weight % 10**k == 0 for weight in self.weights))
        left = [weight // share for weight in self.weights]
        rows = {}
        for index in range(len(left)):
            rows.setdefault(self.person(index), []).append(index)
        for step in itertools.count():
            ends = list(itertools.accumulate(left))
            if ends[-1] == 0:
                return
            index = bisect.bisect_right(ends, below(ends[-1], words))
            yield index
            if self.once_per == "ticket" and step < places:
                left[index] = max(0, left[index] - TICKET // share)
            else:
                for row in rows[self.person(index)]:
                    left[row] = 0


def check_lock(receipt, pool):
    rules = receipt["rules"]
    fields = [rules["title"], rules["locked"], json.dumps(rules["witnessed"]), rules["once_per"], len(rules["prizes"])]
    for prize in rules["prizes"]:
        fields += [prize["name"], prize["quantity"]]
    if "earlier" in rules:
        fields.append(rules["earlier"]["count"])
        for earlier in rules["earlier"]["latest"]:
            fields += [earlier["locked"], earlier["fingerprint"], earlier["ended"]]
    parts = dict(zip(("names", "weights", "rules"), (*pool.digests, digest("rules", *fields))))
    for part, value in parts.items():
        require(value == receipt["digests"][part], f"the {part} are not those that were locked")
    fingerprint, secret, public = receipt["fingerprint"], receipt["secret"], receipt["public"]
    require(digest("fingerprint", *parts.values(), secret) == fingerprint, "the secret does not give the fingerprint")
    require(digest("seed", fingerprint, secret, public) == receipt["seed"], "the public value does not give the seed")
    require(bool(public) == (rules["witnessed"] and receipt["ended"] != "abandoned"), "the public value does not fit the rules")


def check_winners(receipt, pool):
    def pick(index):
        return {"name": "" if index < 0 else pool.name(index), "index": index}

    prizes = [prize["name"] for prize in receipt["rules"]["prizes"] for _ in range(prize["quantity"])]
    order = iter(()) if receipt["ended"] == "abandoned" else pool.draw(words_from(receipt["seed"]), len(prizes))
    drawn = list(itertools.islice(order, len(prizes)))
    winners = [{"place": i + 1, **({"prize": prizes[i]} if prizes[i] else {}), **pick(index)}
               for i, index in enumerate(drawn[:len(receipt["winners"])])]
    ended = "abandoned" if not drawn else "finished" if len(winners) == len(prizes) else "stopped"
    require(ended == receipt["ended"], "the number of winners does not fit how the draw ended")
    absent = set()
    reserves = (index for index in order if pool.person(index) not in absent)
    for absence in receipt["absences"]:
        require(1 <= absence["place"] <= len(winners), "an absence is for a place that was not revealed")
        winner = winners[absence["place"] - 1]
        require(winner["index"] >= 0 and absence == {"place": winner["place"], **pick(winner["index"])}, "an absence disagrees")
        absent.add(pool.person(winner["index"]))
        winner.update(pick(next(reserves, -1)), instead_of=winner["name"])
    for want, got in itertools.zip_longest(winners, receipt["winners"]):
        require(want == got, f"the receipt has the winner {described(got)}, but the draw gives {described(want)}")
    require(receipt["reserves"] == [pick(index) for index in itertools.islice(reserves, 5)], "the reserves disagree")
    places = [absence["place"] for absence in receipt["absences"]]
    checksum = digest("checksum", ended, len(winners), len(places), *places, *receipt["cannot_prove"])
    require(checksum == receipt["checksum"], "the checksum disagrees")


def described(winner):
    return "[" + ", ".join(f"{field} {value}" for field, value in (winner or {"missing": "here"}).items()) + "]"


def unique(pairs):
    require(len(dict(pairs)) == len(pairs), "a field is given twice")
    return dict(pairs)


# Version 2. A shape is a type, a list of one shape, or an object in which a key that ends with ? is optional.
PICK = {"name": str, "index": int}
PRIZE = {"name": str, "quantity": int, "eligible?": str}
DRAWS = {"count": int, "latest": [{"locked": str, "fingerprint": str, "ended": str}]}
RECEIPT_SHAPE = {
    "format": str, "version": int, "tickets?": str, "ticket_conditions?": [int], "secret": str, "fingerprint": str,
    "rules": {"title": str, "locked": str, "witnessed": bool, "prizes": [PRIZE], "once_per": str, "earlier?": DRAWS,
              "source?": {"kind": str, "count": int, "maximum": int, "name?": str, "date?": str}},
    "digests": {"names": str, "weights": str, "rules": str}, "public": str, "corrections?": int, "seed": str,
    "added?": [{**PRIZE, "after_place": int, "after_absences": int, "witnessed": bool, "fingerprint": str,
                "public": str, "corrections?": int}],
    "later?": DRAWS, "ended": str, "cannot_prove": [str], "checksum": str,
    "winners": [{"place": int, "prize?": str, **PICK, "instead_of?": str}],
    "absences": [{"place": int, **PICK, "reason?": str}], "reserves": [{"prize_number": int, **PICK}],
    "entries?": [{"name?": str, "id?": str, "salt?": str, "hash?": str, "weight": Decimal, "person?": int, "conditions?": [int]}],
}
PROOF_SHAPE = {"format": str, "version": int, "fingerprint": str,
               "entries": [{"index": int, "name": str, "id?": str, "salt": str, "weight": Decimal}]}
TEN_ROLLS = {"kind": "dice", "count": 10, "maximum": 6}


def check_shape(value, shape, field):
    if isinstance(shape, dict):
        require(type(value) is dict, f"{field} is not an object")
        for key in shape:
            require(key.endswith("?") or key in value, f"{field} has no {key}")
        for key, member in value.items():
            require("?" not in key and (key in shape or key + "?" in shape), f"{field} has the unknown field {key!a}")
            check_shape(member, shape.get(key) or shape[key + "?"], key)
    elif isinstance(shape, list):
        require(type(value) is list, f"{field} is not an array")
        for element in value:
            check_shape(element, shape[0], field)
    else:
        require(type(value) is shape or (type(value), shape) == (int, Decimal), f"{field} has the wrong type")


def hash_fields(label, *fields):
    return digest(label, *fields, version=2)


def list_prize_fields(prize):
    require(prize.get("eligible") != "", "a prize's condition is empty")
    return [prize["name"], prize["quantity"], prize.get("eligible", "")]


def list_draw_fields(draws):
    if draws is None:
        return []
    return [draws["count"], *(item[key] for item in draws["latest"] for key in ("locked", "fingerprint", "ended"))]


def compute_entry_hash(entry):
    if "hash" in entry:
        require(not {"name", "id", "salt"} & entry.keys(), "an entry has both a name and a hash")
        return entry["hash"]
    require(entry["name"], "an entry has no name")
    return hash_fields("entry", entry["salt"], entry["name"], *([entry["id"]] if "id" in entry else []))


def compute_mask(numbers, condition_count):
    require(numbers == sorted(set(numbers)) and all(1 <= n <= condition_count for n in numbers), "a condition is unknown")
    return sum(1 << (number - 1) for number in numbers)


def check_source(source, lock_time):
    count, maximum = source["count"], source["maximum"]
    require(1 <= count <= 20 and maximum <= 100, "the source has too many numbers")
    if source["kind"] == "lottery":
        require(source["name"] and source["date"] >= lock_time[:10], "the lottery was drawn before the lock")
        outcome_count = math.comb(maximum, count)
    else:
        require(source == {**TEN_ROLLS, "count": count}, "the source is neither a die nor a lottery")
        outcome_count = maximum**count
    require(outcome_count >= 2**23, f"the source has only {outcome_count} outcomes")


def check_public_value(value, source):
    if source is None:
        require(value == "", "there is a public value where none is expected")
        return
    require(re.fullmatch(r"[1-9][0-9]*( [1-9][0-9]*)*", value), f"the public value {value!a} is not in its one encoding")
    numbers = [int(number) for number in value.split()]
    require(len(numbers) == source["count"] and max(numbers) <= source["maximum"], "the public value does not fit its source")
    require(source["kind"] == "dice" or numbers == sorted(set(numbers)), "the lottery's numbers are not in ascending order")


class Pool:
    """The entries, followed by the numbered tickets."""

    def __init__(self, receipt):
        self.once_per = receipt["rules"]["once_per"]
        self.conditions = list(dict.fromkeys(p["eligible"] for p in receipt["rules"]["prizes"] if "eligible" in p))
        self.entries = receipt.get("entries", [])
        self.tickets = Tickets(receipt["tickets"]) if "tickets" in receipt else None
        self.ticket_count = self.tickets.ends[-1] if self.tickets else 0
        self.ticket_mask = compute_mask(receipt.get("ticket_conditions", []), len(self.conditions))
        self.hashes = [compute_entry_hash(entry) for entry in self.entries]
        self.masks = [compute_mask(entry.get("conditions", []), len(self.conditions)) for entry in self.entries]
        self.weights = [int(entry["weight"] * TICKET) for entry in self.entries]
        require(all(0 < w == e["weight"] * TICKET for w, e in zip(self.weights, self.entries)), "a weight is invalid")
        self.persons = [entry.get("person", 0) for entry in self.entries]
        self.person_indexes = {}
        for index, person in enumerate(self.persons):
            if person:
                self.person_indexes.setdefault(person, []).append(index)
        self.digests = {
            "names": hash_fields("names", receipt.get("tickets", ""), self.ticket_mask, *self.hashes),
            "weights": hash_fields("weights", *itertools.chain.from_iterable(zip(self.weights, self.persons, self.masks))),
        }

    def check_tickets(self):
        last_numbers = {}
        for prefix, _, last, count in self.tickets.runs if self.tickets else []:
            series = fold_name(prefix.rstrip("- "))
            require(last_numbers.get(series, -1) < last - count + 1 <= last, "the ranges of tickets overlap or are out of order")
            last_numbers[series] = last

    def check_persons(self):
        require(self.once_per in ("name", "person", "row", "ticket"), "once_per is unknown")
        require(self.once_per != "row" or not self.person_indexes, "rows are grouped, but each is a person")
        names, persons = {}, {}
        for index, entry in enumerate(self.entries):
            if "name" in entry:
                name, person = fold_name(entry["name"]), self.persons[index] or ("single", index)
                require(names.setdefault(person, name) == name, "one person has two names")
                require(self.once_per != "name" or persons.setdefault(name, person) == person, "one name is two persons")

    def list_person_indexes(self, index):
        return self.person_indexes.get(self.persons[index], [index]) if index < len(self.entries) else [index]

    def get_condition_mask(self, prize):
        return 1 << self.conditions.index(prize["eligible"]) if "eligible" in prize else 0

    def build_pick(self, index):
        if index >= len(self.entries):
            return {"name": self.tickets.name(index - len(self.entries)), "index": index}
        return {"name": self.entries[index].get("name", "") if index >= 0 else "", "index": index}


class RangeSampler:
    def __init__(self, pool):
        self.pool, self.used = pool, set()

    def draw_locked_places(self, words, masks):
        indexes = list(itertools.islice(self.pool.tickets.draw(words, len(masks)), len(masks)))
        self.used.update(indexes)
        return indexes

    def draw_winner(self, words, _mask):
        while len(self.used) < self.pool.ticket_count:
            index = below(self.pool.ticket_count, words)
            if self.is_available(index):
                self.record_win(index)
                return index
        return -1

    def generate_reserves(self, words, _mask):
        generated = set()
        while len(self.used) + len(generated - self.used) < self.pool.ticket_count:
            index = below(self.pool.ticket_count, words)
            if index not in generated and self.is_available(index):
                generated.add(index)
                yield index

    def is_available(self, index):
        return index not in self.used

    def record_win(self, index):
        self.used.add(index)

    remove_person = record_win


class ListSampler:
    BLOCK_SIZE = 1024  # A sum for each block of indexes saves a scan of the whole pool for each pick.

    def __init__(self, pool):
        require(pool.ticket_count <= 10**6, "there are too many tickets beside the entries")
        share = max(10**k for k in range(7) if all(weight % 10**k == 0 for weight in pool.weights))
        self.pool, self.ticket_shares, self.block_sums, self.snapshot = pool, TICKET // share, {}, None
        self.shares = [weight // share for weight in pool.weights] + [self.ticket_shares] * pool.ticket_count
        self.masks = pool.masks + [pool.ticket_mask] * pool.ticket_count

    def copy_sampler(self):
        other = copy.copy(self)
        other.shares, other.block_sums = list(self.shares), copy.deepcopy(self.block_sums)
        return other

    def list_block_shares(self, start, mask):
        block = slice(start, start + self.BLOCK_SIZE)
        return [shares if met & mask == mask else 0 for shares, met in zip(self.shares[block], self.masks[block])]

    def draw_index(self, words, mask):
        if mask not in self.block_sums:
            starts = range(0, len(self.shares), self.BLOCK_SIZE)
            self.block_sums[mask] = [sum(self.list_block_shares(start, mask)) for start in starts]
        totals = [0, *itertools.accumulate(self.block_sums[mask])]
        if totals[-1] == 0:
            return -1
        share = below(totals[-1], words)
        block = bisect.bisect_right(totals, share) - 1
        start = block * self.BLOCK_SIZE
        return start + bisect.bisect_right(list(itertools.accumulate(self.list_block_shares(start, mask))), share - totals[block])

    def remove_shares(self, index, share_count):
        self.shares[index] -= share_count
        for mask, sums in self.block_sums.items():
            if self.masks[index] & mask == mask:
                sums[index // self.BLOCK_SIZE] -= share_count

    def draw_locked_places(self, words, masks):
        indexes = [self.draw_winner(words, mask) for mask in masks]
        self.snapshot = self.copy_sampler()
        return indexes

    def draw_winner(self, words, mask):
        index = self.draw_index(words, mask)
        if index >= 0:
            self.record_win(index)
        return index

    def generate_reserves(self, words, mask):
        remainder = self.snapshot.copy_sampler()
        while (index := remainder.draw_index(words, mask)) >= 0:
            remainder.remove_person(index)
            yield index

    def is_available(self, index):
        return self.shares[index] > 0

    def record_win(self, index):
        if self.pool.once_per == "ticket":
            self.remove_shares(index, min(self.shares[index], self.ticket_shares))
        else:
            self.remove_person(index)

    def remove_person(self, index):
        for other in self.pool.list_person_indexes(index):
            self.remove_shares(other, self.shares[other])


class Replay:
    """The places of a receipt, as its seed, its added prizes and its absences give them."""

    def __init__(self, receipt, pool):
        self.receipt, self.pool = receipt, pool
        self.sampler = ListSampler(pool) if pool.entries else RangeSampler(pool)
        self.prizes, self.queues, self.places = [], [], []
        self.revealed_count = self.absence_count = 0
        self.fingerprint, self.has_pending_prize = receipt["fingerprint"], False
        if receipt["ended"] != "abandoned":
            prizes = receipt["rules"]["prizes"]
            require(min(p["quantity"] for p in prizes) > 0 and sum(p["quantity"] for p in prizes) <= 10**6, "a quantity is invalid")
            numbers = [number for number, prize in enumerate(prizes) for _ in range(prize["quantity"])]
            masks = [pool.get_condition_mask(prizes[number]) for number in numbers]
            indexes = self.sampler.draw_locked_places(words_from(receipt["seed"]), masks)
            self.places = [{"prize": n, "index": i} for n, i in zip(numbers, indexes, strict=True)]
            for prize in prizes:
                self.append_prize(prize, receipt["seed"])

    def append_prize(self, prize, seed):
        self.prizes.append(prize)
        words = words_from(hash_fields("reserves", seed, len(self.prizes)))
        self.queues.append(([], self.sampler.generate_reserves(words, self.pool.get_condition_mask(prize))))

    def peek_reserves(self, prize_index, count):
        waiting, sequence = self.queues[prize_index]
        waiting[:] = filter(self.sampler.is_available, waiting)
        waiting += itertools.islice(filter(self.sampler.is_available, sequence), max(count - len(waiting), 0))
        return waiting

    def replay_until(self, place_count, absence_count):
        require(self.revealed_count <= place_count <= len(self.places), "the number of places is impossible")
        require(self.absence_count <= absence_count <= len(self.receipt["absences"]), "the number of absences is impossible")
        require(not self.has_pending_prize or (place_count, absence_count) == (self.revealed_count, self.absence_count),
                "the draw goes on before an added prize has its rolls")
        for absence in self.receipt["absences"][self.absence_count:absence_count]:
            require(1 <= absence["place"] <= place_count, "an absence is for a place that was not revealed")
            place = self.places[absence["place"] - 1]
            require(absence["name"] and absence.get("reason", "won") == "won", "an absence has no name or an unknown reason")
            require(self.pool.build_pick(place["index"]).items() <= absence.items(), "an absence disagrees")
            self.sampler.remove_person(place["index"])
            waiting = self.peek_reserves(place["prize"], 1)
            place.update(index=waiting.pop(0) if waiting else -1, instead_of=absence["name"])
            if place["index"] >= 0:
                self.sampler.record_win(place["index"])
        self.revealed_count, self.absence_count = place_count, absence_count

    def replay_addition(self, number, added):
        require(self.places and not self.has_pending_prize and 0 < added["quantity"] <= 10**6, "a prize cannot be added")
        self.replay_until(added["after_place"], added["after_absences"])
        self.fingerprint = hash_fields("added", self.fingerprint, *list_prize_fields(added), added["after_place"],
                                       added["after_absences"], json.dumps(added["witnessed"]))
        require(self.fingerprint == added["fingerprint"], "an added prize does not give its fingerprint")
        self.has_pending_prize = added["witnessed"] and added["public"] == ""
        if not self.has_pending_prize:
            check_public_value(added["public"], TEN_ROLLS if added["witnessed"] else None)
            seed = hash_fields("added seed", self.receipt["seed"], number, added["public"])
            words, mask = words_from(seed), self.pool.get_condition_mask(added)
            self.places[self.revealed_count:self.revealed_count] = [
                {"prize": len(self.prizes), "index": self.sampler.draw_winner(words, mask)} for _ in range(added["quantity"])]
            self.append_prize(added, seed)

    def list_winners(self):
        winners = []
        for number, place in enumerate(self.places[:self.revealed_count], 1):
            winner = {"place": number, "prize": self.prizes[place["prize"]]["name"], "instead_of": place.get("instead_of")}
            winners.append({**{key: value for key, value in winner.items() if value}, **self.pool.build_pick(place["index"])})
        return winners

    def list_reserves(self):
        return [{"prize_number": number + 1, **self.pool.build_pick(index)}
                for number in range(min(len(self.prizes), 100)) for index in self.peek_reserves(number, 5)[:5]]


def check_version2_lock(receipt, pool):
    rules = receipt["rules"]
    source = rules.get("source", {})
    fields = [rules["title"], rules["locked"], json.dumps(rules["witnessed"]), rules["once_per"], source.get("kind", ""),
              source.get("count", 0), source.get("maximum", 0), source.get("name", ""), source.get("date", ""), len(rules["prizes"])]
    for prize in rules["prizes"]:
        fields += list_prize_fields(prize)
    parts = {**pool.digests, "rules": hash_fields("rules", *fields, *list_draw_fields(rules.get("earlier")))}
    for part, value in parts.items():
        require(value == receipt["digests"][part], f"the {part} are not those that were locked")
    fingerprint, secret, public = receipt["fingerprint"], receipt["secret"], receipt["public"]
    require(hash_fields("fingerprint", *parts.values(), secret) == fingerprint, "the secret does not give the fingerprint")
    require(hash_fields("seed", fingerprint, secret, public) == receipt["seed"], "the public value does not give the seed")
    require(("source" in rules) == rules["witnessed"], "a draw has a source if it is witnessed, and not otherwise")
    require(pool.entries or not pool.conditions, "a prize has a condition, but there is no list")
    if rules["witnessed"]:
        check_source(source, rules["locked"])
    check_public_value(public, source if rules["witnessed"] and receipt["ended"] != "abandoned" else None)
    pool.check_tickets()
    pool.check_persons()


def check_version2_winners(receipt, pool):
    replay, additions, absences = Replay(receipt, pool), receipt.get("added", []), receipt["absences"]
    for number, added in enumerate(additions, 1):
        replay.replay_addition(number, added)
    replay.replay_until(len(receipt["winners"]), len(absences))
    is_finished = replay.revealed_count == len(replay.places) and not replay.has_pending_prize
    ended = "abandoned" if not replay.places else "finished" if is_finished else "stopped"
    require(ended == receipt["ended"], "the number of winners does not fit how the draw ended")
    for expected, actual in zip(replay.list_winners(), receipt["winners"]):
        require(expected == actual, f"the receipt has the winner {described(actual)}, but the draw gives {described(expected)}")
        require(actual["name"] or actual["index"] < 0, "a winner is not named")
    require(receipt["reserves"] == replay.list_reserves(), "the reserves disagree")
    fields = [ended, len(receipt["winners"]), len(absences)]
    for absence in absences:
        fields += [absence["place"], absence.get("reason", "")]
    fields += [receipt.get("corrections", 0), len(additions)]
    for added in additions:
        fields += [added["public"], added.get("corrections", 0)]
    fields.append(hash_fields("later", *list_draw_fields(receipt.get("later"))))
    require(hash_fields("checksum", *fields, *receipt["cannot_prove"]) == receipt["checksum"], "the checksum disagrees")


def check_proof(proof, receipt, pool):
    """Return a line for each entry that the proof opens."""
    check_shape(proof, PROOF_SHAPE, "the proof")
    require((proof["format"], proof["version"]) == ("spinoff-proof", 2), "this is not a proof of version 2")
    require(proof["fingerprint"] == receipt["fingerprint"], "the proof is for another draw")
    indexes = [entry["index"] for entry in proof["entries"]]
    require(indexes and indexes == sorted(set(indexes)) and indexes[0] >= 0, "the proof's indexes are invalid")
    require(len({fold_name(entry["name"]) for entry in proof["entries"]}) == 1, "the proof has several names")
    lines = []
    for index, entry in zip(indexes, proof["entries"]):
        expected = pool.entries[index]
        require(compute_entry_hash(entry) == pool.hashes[index] and entry["weight"] == expected["weight"],
                "the receipt has no such entry as the proof gives")
        conditions = "".join(", " + pool.conditions[number - 1] for number in expected.get("conditions", []))
        lines.append(f"The proof checks out: {entry['name']} was in the draw with the weight {entry['weight']}{conditions}.")
        if "id" in entry:
            lines.append(f"Its id is {entry['id']}.")
    other_count = len({other for index in indexes for other in pool.list_person_indexes(index)}) - len(indexes)
    return lines + [f"Other entries that count as the same person: {other_count}"] * (other_count > 0)


def print_line(text):
    print("".join(character if character.isprintable() else ascii(character)[1:-1] for character in text))


def print_report(receipt):
    rules, public = receipt["rules"], receipt["public"]
    print("The receipt checks out. Fingerprint:", receipt["fingerprint"])
    if receipt["version"] == 1 and public:
        print("  Public value:", ascii(public))
        print("  Version 1 does not prove that the organiser did not choose the winners: the public value was free text,")
        print("  and each spelling of it gives other winners.")
    else:
        print("  Public value:", public or ("none was given" if rules["witnessed"] else "none, as the draw was not witnessed"))
    if "source" in rules:
        print_line("  Source: " + ", ".join(f"{key} {value}" for key, value in rules["source"].items()))
    if "corrections" in receipt:
        print("  Digits deleted and typed again:", receipt["corrections"])
    print("  Earlier draws from this pool:", rules["earlier"]["count"] if "earlier" in rules else "not known")
    if "later" in receipt:
        print("  Draws from this pool before this one was resumed:", receipt["later"]["count"])
    for added in receipt.get("added", []):
        rolls = f"fingerprint {added['fingerprint']}, rolls {added['public'] or 'never given'}" if added["witnessed"] else "not witnessed"
        print_line(f"  Added at place {added['after_place'] + 1}: {added['quantity']} x {added['name']}, {rolls}")
    print("  Ended:", receipt["ended"])
    for winner in receipt["winners"][:100]:
        instead = f" (instead of {winner['instead_of']})" if "instead_of" in winner else ""
        prize = f": {winner['prize']}" if "prize" in winner else ""
        print_line(f"  {winner['place']}. {winner['name']}{instead}{prize}")
    for absence in receipt["absences"][:100]:
        reason = "had won another game" if "reason" in absence else "was absent"
        print_line(f"  {absence['name']}, drawn for place {absence['place']}, {reason}")
    print("  Compare all of this with what the room saw: anyone can make another receipt that checks out.")
    for caveat in receipt["cannot_prove"]:
        print_line("  It cannot prove: " + caveat)


INPUT_ERRORS = (OSError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError)


def read_json(path):
    with open(path, "rb") as file:
        return json.loads(file.read(), parse_float=Decimal, object_pairs_hook=unique)


def main(path, proof_path=None):
    receipt, proof_lines = read_json(path), []
    require(receipt["format"] == "spinoff-receipt" and receipt["version"] in (1, 2), "this is not a receipt of version 1 or 2")
    if receipt["version"] == 1:
        require(("tickets" in receipt) != ("entries" in receipt), "a receipt has either tickets or entries")
        require(not {"added", "later", "corrections"} & receipt.keys() and "source" not in receipt["rules"], "a field is of version 2")
        require(proof_path is None, "version 1 has no proofs")
        pool = Tickets(receipt["tickets"]) if "tickets" in receipt else Entries(receipt["entries"], receipt["rules"]["once_per"])
        check_lock(receipt, pool)
        check_winners(receipt, pool)
    else:
        check_shape(receipt, RECEIPT_SHAPE, "the receipt")
        pool = Pool(receipt)
        check_version2_lock(receipt, pool)
        check_version2_winners(receipt, pool)
        if proof_path:
            try:
                proof_lines = check_proof(read_json(proof_path), receipt, pool)
            except INPUT_ERRORS as problem:
                sys.exit(f"The proof does not check out against this valid receipt: {problem}")
    print_report(receipt)
    for line in proof_lines:
        print_line("  " + line)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or sys.argv[1] in ("-h", "--help"):
        sys.exit(__doc__)
    sys.stdout.reconfigure(errors="backslashreplace")
    try:
        main(*sys.argv[1:])
    except INPUT_ERRORS as problem:
        sys.exit(f"The receipt does not check out: {problem}")
