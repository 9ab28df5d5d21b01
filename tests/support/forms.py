"""Read a page's form and send it back as a browser would, hidden fields and all."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self.is_open, self.area, self.select = [], False, None, None

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form":
            self.is_open = given.get("method") == "post" and "action" not in given
            self.found += [{}] * self.is_open
        elif self.is_open:
            self._read(tag, given, self.found[-1])

    def _read(self, tag, given, fields):
        name, kind = given.get("name"), given.get("type")
        if tag == "textarea" and name:
            self.area, fields[name] = name, ""
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in given or self.select not in fields):
            fields[self.select] = given["value"]
        elif kind == "checkbox":
            fields[name] = "checked" in given
        elif tag == "input" and name and (kind != "radio" or "checked" in given):
            fields[name] = given.get("value") or ""

    def handle_data(self, data):
        if self.area:
            self.found[-1][self.area] += data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self.area, self.is_open = None, self.is_open and tag != "form"


class OpenForm:
    """The first form that posts to its own page. `fields` is None if there is none."""

    def __init__(self, client, url=None, reply=None):
        self.client, self.page = client, reply or client.get(url, follow=True)
        self.url = self.page.wsgi_request.get_full_path()
        (parser := _Forms()).feed(self.page.text)
        self.fields = parser.found[0] if parser.found else None

    @property
    def shown(self):
        return {k: v for k, v in self.fields.items() if k not in ("csrfmiddlewaretoken", "opened")}

    def send(self, follow=False, **typed):
        sent = {name: value for name, value in (self.fields | typed).items() if value is not False}
        return self.client.post(self.url, sent, follow=follow)
