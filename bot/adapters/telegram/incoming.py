"""Translates Telegram's updates for the core."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from telegram import (
    Animation,
    Audio,
    Bot,
    Chat,
    ChatMember,
    Document,
    Message,
    PhotoSize,
    ReplyParameters,
    Sticker,
    Update,
    Video,
    VideoNote,
    Voice,
)
from telegram.constants import FileSizeLimit
from telegram.error import TelegramError

from bot.adapters.attachments import attachment
from bot.adapters.turns import may_need_an_admin
from bot.commands import COMMANDS, parse_command
from bot.errors import DownloadError
from bot.messages import Attachment, Incoming

CHANNEL = "telegram"
WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.CHANNEL_POST)

_File = Animation | Audio | Document | PhotoSize | Sticker | Video | VideoNote | Voice
_COMMAND_FOR = re.compile(r"/\w+@([A-Za-z0-9_]+)")


@dataclass(frozen=True, slots=True)
class Origin:
    """Where an answer goes."""

    chat_id: int
    topic_id: int | None = None
    reply_to: int | None = None
    in_group: bool = False
    person_id: int | None = None  # None for someone who writes in the name of a group or channel

    @property
    def quote(self) -> ReplyParameters | None:
        return ReplyParameters(self.reply_to, allow_sending_without_reply=True) if self.reply_to else None


def from_update(update: Update) -> tuple[Incoming, Origin] | None:
    """None unless a person wrote to the bot or pressed its button. Edits are not answered again."""
    bot, user, chat = update.get_bot(), update.effective_user, update.effective_chat
    query, written = update.callback_query, update.message
    if update.channel_post:
        return _from_channel(update, update.channel_post)
    if user is None or chat is None:
        return None
    in_group = chat.type != Chat.PRIVATE
    text: str | None = ""
    if written:
        text = _words_for(bot, written, in_group)
    if text is None or not (written or (query and query.data)):
        return None

    message = update.effective_message  # None under a button too old for Telegram to show us
    # Outside topics, message_thread_id names a chain of replies, which cannot be sent to.
    topic_id = message.message_thread_id if message and message.is_topic_message else None
    disguise = written.sender_chat if written else None
    incoming = Incoming(
        channel=CHANNEL,
        user_id=str(disguise.id if disguise else user.id),
        chat_id=f"{chat.id}:{topic_id}" if topic_id else str(chat.id),
        private=not in_group,
        text=text,
        button=query.data if query else None,
        attachments=_attachments(written) if written else (),
        locale=user.language_code,
        community_id=str(chat.id) if in_group else None,
        event_id=f"{bot.id}:{update.update_id}",
    )
    reply_to = message.message_id if message and in_group else None
    return incoming, Origin(chat.id, topic_id, reply_to, in_group, None if disguise else user.id)


def sender_of(update: Update) -> tuple[int, int]:
    """The chat and the person."""
    chat, user = update.effective_chat, update.effective_user
    return chat.id if chat else 0, user.id if user else 0


def album_of(update: Update) -> str | None:
    message = update.message
    return f"{message.chat_id}:{message.media_group_id}" if message and message.media_group_id else None


def from_updates(updates: Sequence[Update]) -> tuple[Incoming, Origin] | None:
    """One update, or the parts of an album. In a group, one part that addresses the bot brings all."""
    by_id = {update.update_id: update for update in updates}
    parts = [(by_id[number].message, from_update(by_id[number])) for number in sorted(by_id)]
    first = next((received for _, received in parts if received), None)
    if first is None or len(parts) == 1:
        return first
    captions = [got[0].text if got else message.caption for message, got in parts if message]
    # A command counts only at the start, whichever photo it is under.
    texts = sorted(dict.fromkeys(filter(None, captions)), key=lambda text: not _is_our_command(text))
    files = tuple(file for message, _ in parts if message for file in _attachments(message))
    return replace(first[0], text="\n".join(texts), attachments=files), first[1]


async def with_role(bot: Bot, message: Incoming, origin: Origin) -> Incoming:
    if not may_need_an_admin(message):
        return message
    if origin.person_id is None:  # only an admin can write in the chat's own name
        return replace(message, manages_chat=message.user_id == message.community_id)
    try:
        member = await bot.get_chat_member(origin.chat_id, origin.person_id)
    except TelegramError:
        return message
    return replace(message, manages_chat=member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR))


def _from_channel(update: Update, post: Message) -> tuple[Incoming, Origin] | None:
    """In a broadcast channel the bot takes only the commands that set up its notices."""
    bot, chat = update.get_bot(), str(post.chat_id)
    message = Incoming(
        channel=CHANNEL,
        user_id=chat,
        chat_id=chat,
        private=False,
        text=_words_for(bot, post, in_group=True) or "",
        community_id=chat,
        event_id=f"{bot.id}:{update.update_id}",
    )
    return (message, Origin(post.chat_id, in_group=True)) if may_need_an_admin(message) else None


def _words_for(bot: Bot, message: Message, in_group: bool) -> str | None:
    """The text without the bot's name, or None if the message is not meant for the bot."""
    from_a_bot = message.from_user and message.from_user.is_bot and not message.sender_chat
    if from_a_bot or message.is_automatic_forward or not (message.text or message.effective_attachment):
        return None
    text = message.text or message.caption or ""
    if named := _COMMAND_FOR.match(text):
        return text if named[1].lower() == bot.username.lower() else None
    mention = rf"(?<!\w)@{re.escape(bot.username)}\b[,:，：]? *"
    text, mentions = re.subn(mention, "", text, flags=re.IGNORECASE | re.ASCII)
    if in_group and not (mentions or _replies_to(bot, message) or _is_our_command(text)):
        return None
    return text.strip()


def _replies_to(bot: Bot, message: Message) -> bool:
    parent = message.reply_to_message
    # Every message in a topic counts as a reply to the one that opened the topic.
    if parent is None or parent.from_user is None or parent.forum_topic_created:
        return False
    return parent.from_user.id == bot.id


def _is_our_command(text: str) -> bool:
    typed = parse_command(text)
    return typed is not None and any(command.name == typed[0] for command in COMMANDS)


def _attachments(message: Message) -> tuple[Attachment, ...]:
    file = max(message.photo, key=lambda size: size.width) if message.photo else message.effective_attachment
    if not isinstance(file, _File):
        return ()

    async def read() -> bytes:
        try:
            return bytes(await (await file.get_file()).download_as_bytearray())
        except (TelegramError, OSError, RuntimeError) as error:
            # The cause is left behind: a file's address holds the token.
            raise DownloadError(f"Telegram did not deliver the file ({type(error).__name__})") from None

    name = file.file_name if isinstance(file, Document) else None
    return (attachment(read, _media_type(file), name, file.file_size, FileSizeLimit.FILESIZE_DOWNLOAD),)


def _media_type(file: _File) -> str | None:
    match file:
        case PhotoSize():
            return "image/jpeg"
        case VideoNote():
            return "video/mp4"
        case Sticker(is_animated=True):
            return "application/x-tgsticker"
        case Sticker():
            return "video/webm" if file.is_video else "image/webp"
        case _:
            return file.mime_type
