use crate::account::Message;
use crate::{Phrase, Words, say};

impl Words for Message<'_> {
    fn phrase(&self) -> Phrase {
        match *self {
            Self::Username => say!(AccountUsername),
            Self::Password => say!(AccountPassword),
            Self::NewPassword => say!(AccountNewPassword),
            Self::PasswordHint { shortest } => say!(AccountPasswordHint, shortest),
            Self::RecoveryCode => say!(AccountRecoveryCode),

            Self::SignUp => say!(AccountSignUp),
            Self::WhySignUp => say!(AccountWhySignUp),
            Self::AlreadyMember => say!(AccountAlreadyMember),
            Self::SignIn => say!(AccountSignIn),
            Self::NewHere => say!(AccountNewHere),
            Self::LockedOut => say!(AccountLockedOut),
            Self::CookiesBlocked => say!(AccountCookiesBlocked),
            Self::SessionEnded => say!(AccountSessionEnded),
            Self::Leftovers => say!(AccountLeftovers),
            Self::RemoveLeftovers => say!(AccountRemoveLeftovers),
            Self::ConfirmRemoval => say!(AccountConfirmRemoval),
            Self::ResetPassword => say!(AccountResetPassword),
            Self::AboutReset => say!(AccountAboutReset),

            Self::Welcome => say!(AccountWelcome),
            Self::PasswordWasReset => say!(AccountPasswordWasReset),
            Self::CodeWasReplaced => say!(AccountCodeWasReplaced),
            Self::YouAreSignedInAs => say!(AccountYouAreSignedInAs),
            Self::YourCode => say!(AccountYourCode),
            Self::KeepCodeSafe => say!(AccountKeepCodeSafe),
            Self::Continue => say!(AccountContinue),
            Self::AlreadyDone => say!(AccountAlreadyDone),
            Self::CodeNotShownAgain => say!(AccountCodeNotShownAgain),

            Self::Account => say!(AccountAccount),
            Self::SignedInAs => say!(AccountSignedInAs),
            Self::SignOut => say!(AccountSignOut),
            Self::ConfirmSignOut => say!(AccountConfirmSignOut),
            Self::SignedOutOffline => say!(AccountSignedOutOffline),
            Self::CurrentPassword => say!(AccountCurrentPassword),
            Self::ChangePassword => say!(AccountChangePassword),
            Self::PasswordWasChanged => say!(AccountPasswordWasChanged),
            Self::WhyReplaceCode => say!(AccountWhyReplaceCode),
            Self::ConfirmPassword => say!(AccountConfirmPassword),
            Self::ReplaceCode => say!(AccountReplaceCode),

            Self::Devices => say!(AccountDevices),
            Self::ThisDevice => say!(AccountThisDevice),
            Self::LastSeen => say!(AccountLastSeen),
            Self::Disconnect => say!(AccountDisconnect),
            Self::DisconnectDevice(device) => say!(AccountDisconnectDevice, device),
            Self::DisconnectOthers => say!(AccountDisconnectOthers),
            Self::DeviceWasSignedOut => say!(AccountDeviceWasSignedOut),

            Self::Export => say!(AccountExport),
            Self::AboutExport => say!(AccountAboutExport),
            Self::ExportEverything => say!(AccountExportEverything),
            Self::ConfirmExport => say!(AccountConfirmExport),
            Self::NotExported => say!(AccountNotExported),
            Self::SignInToExport => say!(AccountSignInToExport),
            Self::Deletion => say!(AccountDeletion),
            Self::AboutDeletion => say!(AccountAboutDeletion),
            Self::YourPassword => say!(AccountYourPassword),
            Self::DeleteAccount => say!(AccountDeleteAccount),
            Self::AccountWasDeleted => say!(AccountAccountWasDeleted),
            Self::AfterDeletion => say!(AccountAfterDeletion),
            Self::PlayAsGuest => say!(AccountPlayAsGuest),
            Self::Device { browser: Some(browser), system: Some(system) } => {
                say!(AccountBrowserOnSystem, browser, system)
            }
            Self::Device { browser: None, system: Some(system) } => say!(AccountUnknownBrowserOnSystem, system),
            Self::Device { browser: Some(browser), system: None } => browser.phrase(),
            Self::Device { browser: None, system: None } => say!(AccountUnknownBrowser),
        }
    }
}
