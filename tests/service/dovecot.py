"""A real IMAP server, on loopback ports and in a folder of its own."""

import getpass
import grp
import os
import pwd
import shutil
import socket
import subprocess
import uuid

from tests.service.site import free_port, wait_for

PROGRAM = shutil.which("dovecot", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/sbin")

CONFIGURATION = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{folder}/cert
ssl_key = <{folder}/key
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
auth_failure_delay = 0
mail_location = maildir:{folder}/mail
passdb {{
  driver = static
  args = password=p@ss/word
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


class Dovecot:
    def __init__(self, folder):
        self.folder, self.port, self.starttls_port = folder, free_port(), free_port()
        self.certificate = str(folder / "cert")
        user = pwd.getpwnam("nobody" if os.getuid() == 0 else getpass.getuser())  # it will not serve mail as root
        make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        subprocess.run([*make.split(), "-keyout", "key", "-out", "cert"], cwd=folder, check=True, capture_output=True)
        folder.chmod(0o755)
        for name in ("mail", "mail/new", "mail/cur", "mail/tmp"):
            (folder / name).mkdir()
            os.chown(folder / name, user.pw_uid, user.pw_gid)
        names = vars(self) | {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        (folder / "conf").write_text(CONFIGURATION.format(**names))

    def url(self, scheme="imaps"):
        port = self.port if scheme == "imaps" else self.starttls_port
        return f"{scheme}://referee%40localhost:p%40ss%2Fword@127.0.0.1:{port}"

    def start(self):
        self.process = subprocess.Popen([PROGRAM, "-F", "-c", self.folder / "conf"])
        wait_for(lambda: self.process.poll() is not None or self._answers())
        assert self.process.poll() is None

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.starttls_port)) == 0

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def deliver(self, raw):
        draft = self.folder / "mail/tmp" / uuid.uuid4().hex
        draft.write_bytes(raw)
        draft.chmod(0o644)
        draft.rename(self.folder / "mail/new" / draft.name)
