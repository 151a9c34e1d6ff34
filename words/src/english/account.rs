use super::grammar::count;
use crate::Words;
use crate::account::Message;

impl Words for Message<'_> {
    fn words(&self) -> String {
        match *self {
            Self::Username => "Username".into(),
            Self::Password => "Password".into(),
            Self::NewPassword => "New password".into(),
            Self::PasswordHint { shortest } => format!("At least {}.", count(shortest, "character", "characters")),
            Self::RecoveryCode => "Recovery code".into(),

            Self::SignUp => "Sign up".into(),
            Self::WhySignUp => {
                "An account keeps your games, statistics and best scores on every device, and takes in all \
                 that you have played as a guest. It needs no email address."
                    .into()
            }
            Self::AlreadyMember => "Already a member? [Sign in]".into(),
            Self::SignIn => "Sign in".into(),
            Self::NewHere => "New here? [Sign up], or just [play as a guest].".into(),
            Self::LockedOut => "Locked out? [Use your recovery code]".into(),
            Self::CookiesBlocked => {
                "Staying signed in needs a cookie, and this browser didn't keep it. Allow cookies for this site, and \
                 try again."
                    .into()
            }
            Self::SessionEnded => "Your session has ended, so you are here as a guest. [Sign in again]".into(),
            Self::Leftovers => "This browser holds the games of an account whose session has ended.".into(),
            Self::RemoveLeftovers => "Remove them".into(),
            Self::ConfirmRemoval => {
                "Any of that account's play that hasn't synced will be lost. Remove its games?".into()
            }
            Self::ResetPassword => "Reset password".into(),
            Self::AboutReset => "The code was shown when you signed up. Using it signs out your other devices.".into(),

            Self::Welcome => "Welcome".into(),
            Self::PasswordWasReset => "Your password is changed".into(),
            Self::CodeWasReplaced => "The old code no longer works".into(),
            Self::YouAreSignedInAs => "You are signed in as [].".into(),
            Self::YourCode => "Your recovery code".into(),
            Self::KeepCodeSafe => {
                "Keep it somewhere safe. It is the only way to reset your password, and you can't look it up \
                 later."
                    .into()
            }
            Self::Continue => "Continue".into(),
            Self::AlreadyDone => "That was done already".into(),
            Self::CodeNotShownAgain => {
                "Nothing has changed, and the recovery code isn't shown again. If you don't have your latest code, \
                 get a new one from [your account]."
                    .into()
            }

            Self::Account => "Account".into(),
            Self::SignedInAs => "Signed in as []".into(),
            Self::SignOut => "Sign out".into(),
            Self::ConfirmSignOut => {
                "Some of your play hasn't synced yet, and signing out removes it from this browser. Sign out?".into()
            }
            Self::SignedOutOffline => "You are signed out, and this browser no longer holds your games.".into(),
            Self::CurrentPassword => "Current password".into(),
            Self::ChangePassword => "Change password".into(),
            Self::PasswordWasChanged => "Your password is changed, and your other devices are signed out.".into(),
            Self::WhyReplaceCode => "If yours is lost, or someone else has seen it, replace it.".into(),
            Self::ConfirmPassword => "Confirm your password".into(),
            Self::ReplaceCode => "New recovery code".into(),

            Self::Devices => "Devices".into(),
            Self::ThisDevice => "This device".into(),
            Self::LastSeen => "Last seen []".into(),
            Self::Disconnect => "Disconnect".into(),
            Self::DisconnectDevice(device) => format!("Disconnect {device}"),
            Self::DisconnectOthers => "Disconnect all others".into(),
            Self::DeviceWasSignedOut => "Signed out there.".into(),

            Self::Export => "Export".into(),
            Self::AboutExport => "Everything that we hold about you, with every game, as one JSON file.".into(),
            Self::ExportEverything => "Export everything".into(),
            Self::ConfirmExport => {
                "Some of your play hasn't synced yet, and will be missing from the file. Export anyway?".into()
            }
            Self::NotExported => "Nothing was exported".into(),
            Self::SignInToExport => "Your session has ended. [Sign in], and export again.".into(),
            Self::Deletion => "Delete the account".into(),
            Self::AboutDeletion => {
                "This removes your games, statistics and settings from the server and from this browser, for \
                 good. Each device that is signed in removes its copy when it next opens the site."
                    .into()
            }
            Self::YourPassword => "Your password".into(),
            Self::DeleteAccount => "Delete account".into(),
            Self::AccountWasDeleted => "Your account has been deleted".into(),
            Self::AfterDeletion => {
                "The account's games, statistics and settings are deleted from the server and from this browser.".into()
            }
            Self::PlayAsGuest => "Play as a guest".into(),
        }
    }
}
